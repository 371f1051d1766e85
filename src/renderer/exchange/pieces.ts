/** A large value as pieces of JSON, so that the page can take it in a little at a time. */
import { at } from '@core/lookup'

const PIECE_LENGTH = 250_000

export type Piece = Uint8Array<ArrayBuffer>

type Tree = Record<string, unknown>

const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The first piece is the value with its lists empty. Each other has a list's path, and more of it. */
export function splitIntoPieces(value: object): Piece[] {
  const encoder = new TextEncoder()
  const pieces: Piece[] = []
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
      pieces.push(encoder.encode(`[${JSON.stringify(path)},[${members}]]`))
      members = ''
    })
    return []
  }
  return [encoder.encode(JSON.stringify(emptied(value, []))), ...pieces]
}

export function* assembled<T>(pieces: readonly Piece[]): Generator<undefined, T> {
  const decoder = new TextDecoder()
  const parse = (piece: Piece): unknown => JSON.parse(decoder.decode(piece))
  const whole = parse(at(pieces, 0))
  for (const piece of pieces.slice(1)) {
    const [path, members] = parse(piece) as [string[], unknown[]]
    const list = path.reduce((part, key) => (part as Tree)[key], whole) as unknown[]
    for (const member of members) list.push(member)
    yield
  }
  return whole as T
}
