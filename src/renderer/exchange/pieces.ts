/** A large value as pieces of JSON, so that the page can take it in a little at a time. */
import { at } from '@core/lookup'

const PIECE_LENGTH = 250_000

type Tree = Record<string, unknown>

const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The first piece is the value with its lists empty. Each other has a list's path, and more of it. */
export function piecesOf(value: object): string[] {
  const pieces: string[] = []
  function emptied(part: unknown, path: string[]): unknown {
    if (isTree(part)) {
      const entries = Object.entries(part)
      return Object.fromEntries(entries.map(([key, one]) => [key, emptied(one, [...path, key])]))
    }
    if (!Array.isArray(part)) return part
    let members = ''
    part.forEach((member, index) => {
      members += (members && ',') + JSON.stringify(member)
      if (members.length < PIECE_LENGTH && index < part.length - 1) return
      pieces.push(`[${JSON.stringify(path)},[${members}]]`)
      members = ''
    })
    return []
  }
  return [JSON.stringify(emptied(value, [])), ...pieces]
}

export function* assembled<T>(pieces: readonly string[]): Generator<undefined, T> {
  const whole: unknown = JSON.parse(at(pieces, 0))
  for (const piece of pieces.slice(1)) {
    const [path, members] = JSON.parse(piece) as [string[], unknown[]]
    const list = path.reduce((part, key) => (part as Tree)[key], whole) as unknown[]
    for (const member of members) list.push(member)
    yield
  }
  return whole as T
}
