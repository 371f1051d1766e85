/**
 * All trials of a forecast are played on one copy of the fight, which is rewound before each.
 * A trial changes few of a fight's fields, so that is less work than copying them all again.
 */
import type { Fight } from '../fight/schema'
import { forgetPlay } from '../remember'

/** The fields of any fight that rules may replace, but never change in place. */
const CONSTANT_FIELDS = ['rules', 'outset', 'sheet']

interface SavedObject {
  object: Record<string, unknown>
  names: string[]
  values: unknown[]
}

/** A list or a record of numbers by id as it first was, and its place among its owner's saved values. */
interface SavedPart<Part> {
  first: Part
  holder: unknown[]
  place: number
}

const isSame = (one: readonly unknown[], other: readonly unknown[]) =>
  one.length === other.length && one.every((item, place) => item === other[place])

const isNumbersById = (value: object) =>
  Object.entries(value).every(([key, item]) => /^\d+$/.test(key) && typeof item === 'number')

/** A changed list is replaced, because rules keep indexes of lists that they expect only to grow. */
function rewindList({ first, holder, place }: SavedPart<unknown[]>): void {
  if (!isSame(holder[place] as unknown[], first)) holder[place] = first.slice()
}

/** Copying such a record is quicker than listing its keys. */
function rewindRecord({ first, holder, place }: SavedPart<object>): void {
  holder[place] = { ...first }
}

/** Puts back the fields that have changed. It says whether they are still the same fields, in order. */
function rewindFields({ object, names, values }: SavedObject): boolean {
  let place = 0
  for (const name in object) {
    if (name !== names[place]) return false
    if (object[name] !== values[place]) object[name] = values[place]
    place++
  }
  return place === names.length
}

function rewindObject(saved: SavedObject): void {
  if (rewindFields(saved)) return
  const { object, names, values } = saved
  for (const name in object) Reflect.deleteProperty(object, name)
  names.forEach((name, place) => (object[name] = values[place]))
}

/** A copy that shares the fields with these names with the original, at any depth. */
function copySharing<F extends Fight>(fight: F, names: ReadonlySet<string>): F {
  const shared: unknown[] = []
  const text = JSON.stringify(fight, (name, value) =>
    names.has(name) ? shared.push(value) - 1 : value,
  )
  return JSON.parse(text, (name, value) => (names.has(name) ? shared[value] : value))
}

/**
 * Copies a fight, and gives a function that returns the copy in its starting state. Fields with the
 * names in `constant`, such as tables and talents, are neither copied nor looked inside.
 */
export function rewindableCopy<F extends Fight>(
  fight: F,
  constant: readonly string[] = [],
): () => F {
  const skipped = new Set([...CONSTANT_FIELDS, ...constant])
  const objects: SavedObject[] = []
  const lists: SavedPart<unknown[]>[] = []
  const records: SavedPart<object>[] = []

  function save(holder: unknown[], place: number): void {
    const value = holder[place]
    if (typeof value !== 'object' || value === null) return
    if (Array.isArray(value)) {
      const first = value.slice()
      first.forEach((_, inner) => save(first, inner))
      lists.push({ first, holder, place })
    } else if (isNumbersById(value)) records.push({ first: { ...value }, holder, place })
    else {
      const [names, values] = [Object.keys(value), Object.values(value)]
      names.forEach((name, inner) => skipped.has(name) || save(values, inner))
      objects.push({ object: value as SavedObject['object'], names, values })
    }
  }

  const copy = copySharing(fight, skipped)
  save([copy], 0)
  return () => {
    records.forEach(rewindRecord)
    lists.forEach(rewindList)
    objects.forEach(rewindObject)
    forgetPlay()
    return copy
  }
}
