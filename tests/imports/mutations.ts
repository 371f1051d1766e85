/** One small change to a piece of JSON, as a slip in a text editor or a faulty tool would make. */
import { runInNewContext } from 'node:vm'

type Key = string | number
type Holder = Record<Key, unknown>
type Pick = <T>(list: readonly T[]) => T

export interface Spot {
  path: Key[]
  value: unknown
}

/** Every value in the JSON by its field, so that a rare field is changed as often as a common one. */
export function spotsByField(json: unknown): Map<string, Spot[]> {
  const fields = new Map<string, Spot[]>()
  function visit(value: unknown, path: Key[], field: string) {
    if (value === null || typeof value !== 'object' || Array.isArray(value)) {
      if (!fields.get(field)?.push({ path, value })) fields.set(field, [{ path, value }])
    }
    if (Array.isArray(value)) value.forEach((item, at) => visit(item, [...path, at], `${field}[]`))
    else if (value && typeof value === 'object') {
      const kind = 'kind' in value ? `(${String(value.kind)})` : ''
      for (const [key, item] of Object.entries(value))
        if (key !== 'copies') visit(item, [...path, key], `${field}${kind}.${key}`)
    }
  }
  visit(json, [], '')
  return fields
}

const HUGE = [1_000_000, 999_999_999, Number.MAX_SAFE_INTEGER]

/** `others` are what the same field holds elsewhere, which makes ids and words that look right. */
function changed({ value }: Spot, others: unknown[], pick: Pick): unknown {
  const small = pick([0, 1, 2, 3, 4, 5, 8, 13, 21])
  if (typeof value === 'number')
    return pick([value + 1, value - 1, small, small, 400, pick(HUGE), pick(HUGE), pick(HUGE), -pick(HUGE), -1, null])
  if (typeof value === 'boolean') return !value
  if (typeof value === 'string') return pick([pick(others), pick(others), 'gone', ''])
  if (!Array.isArray(value)) return pick([small, pick(others)])
  const place = value.length > 0 ? pick([...value.keys()]) : 0
  const member = pick([...others.flat(), small])
  return pick([
    value.toSpliced(place, 1),
    value.toSpliced(place, 0, value[place] ?? member),
    [...value, member],
    value.toReversed(),
    [],
  ])
}

/** Changes the JSON in place at one of these spots, and says how. */
export function mutate(json: unknown, spot: Spot, others: unknown[], pick: Pick): string {
  const holder = spot.path.slice(0, -1).reduce((inner, key) => inner[key] as Holder, json as Holder)
  const value = changed(spot, others, pick)
  holder[spot.path.at(-1) ?? ''] = value
  return `${spot.path.join('.')} = ${JSON.stringify(value).slice(0, 200)}`
}

/** Vitest cannot stop a loop that never yields. This is no measure of speed, only a way out of one. */
export function unlessItHangs(work: () => void): void {
  runInNewContext('work()', { work }, { timeout: Number(process.env.HANG ?? 20_000), displayErrors: false })
}
