/**
 * All trials of a forecast are played on one copy of the fight, which is rewound before each.
 * A trial changes few of a fight's fields, so that is less work than copying them all again.
 */
import type { Fight } from '../encounter/schema'

/** The fields of any fight that rules may replace, but never change in place. */
const CONSTANT_FIELDS = ['rules', 'outset', 'sheet']

interface SavedObject {
  object: Record<string, unknown>
  names: string[]
  values: unknown[]
}

/** A list's first items, and where it belongs among the saved values of whatever holds it. */
interface SavedList {
  items: unknown[]
  holder: unknown[]
  place: number
}

const isSame = (one: readonly unknown[], other: readonly unknown[]) =>
  one.length === other.length && one.every((item, place) => item === other[place])

/** A changed list is replaced, because rules keep indexes of lists that they expect only to grow. */
function rewindList({ items, holder, place }: SavedList): void {
  if (!isSame(holder[place] as unknown[], items)) holder[place] = [...items]
}

function rewindObject({ object, names, values }: SavedObject): void {
  const fields = Object.keys(object)
  if (!isSame(fields, names)) for (const name of fields) Reflect.deleteProperty(object, name)
  const now = Object.values(object)
  names.forEach((name, place) => {
    if (now[place] !== values[place]) object[name] = values[place]
  })
}

/**
 * Copies a fight, and gives a function that returns the copy in its starting state. It does not
 * look inside fields with the names in `constant`, at any depth, such as tables and talents.
 */
export function rewindableCopy<F extends Fight>(
  fight: F,
  constant: readonly string[] = [],
): () => F {
  const skipped = new Set([...CONSTANT_FIELDS, ...constant])
  const objects: SavedObject[] = []
  const lists: SavedList[] = []

  function save(holder: unknown[], place: number): void {
    const value = holder[place]
    if (typeof value !== 'object' || value === null) return
    const [names, values] = [Object.keys(value), Object.values(value)]
    names.forEach((name, inner) => skipped.has(name) || save(values, inner))
    if (Array.isArray(value)) lists.push({ items: values, holder, place })
    else objects.push({ object: value as SavedObject['object'], names, values })
  }

  const copy = JSON.parse(JSON.stringify(fight)) as F
  save([copy], 0)
  return () => {
    lists.forEach(rewindList)
    objects.forEach(rewindObject)
    // Rules remember things about a fight for as long as it is the same object.
    return { ...copy }
  }
}
