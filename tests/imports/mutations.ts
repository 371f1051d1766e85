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
    if (path.length > 0 && !fields.get(field)?.push({ path, value }))
      fields.set(field, [{ path, value }])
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

type Change = (value: unknown, others: unknown[], pick: Pick) => unknown

/** `others` are what the same field holds elsewhere, which makes ids and words that look right. */
export const anyhow: Change = (value, others, pick) => {
  const small = pick([0, 1, 2, 3, 4, 5, 8, 13, 21])
  if (typeof value === 'number')
    return pick([value + 1, value - 1, small, small, 400, -pick(HUGE), -1, null])
  if (typeof value === 'boolean') return !value
  if (typeof value === 'string') return pick([pick(others), pick(others), 'gone', ''])
  if (!Array.isArray(value)) return pick([value ? null : small, pick(others)])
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

/** Finds the numbers that drive loops. */
export const hugely: Change = (value, others, pick) =>
  typeof value === 'number' ? pick(HUGE) : anyhow(value, others, pick)

/** Changes the JSON in place at a spot, which is one of `among`, and says how. */
export function mutate(json: unknown, spot: Spot, among: Spot[], change: Change, pick: Pick) {
  const holder = spot.path.slice(0, -1).reduce((inner, key) => inner[key] as Holder, json as Holder)
  const value = change(
    spot.value,
    among.map(({ value }) => value),
    pick,
  )
  holder[spot.path.at(-1) ?? ''] = value
  return `${spot.path.join('.')} = ${JSON.stringify(value).slice(0, 200)}`
}

/** Vitest cannot stop a loop that never yields. This is no measure of speed, only a way out of one. */
export function unlessItHangs(work: () => void): void {
  runInNewContext(
    'work()',
    { work },
    { timeout: Number(process.env.HANG ?? 20_000), displayErrors: false },
  )
}
