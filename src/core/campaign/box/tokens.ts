/** The prep box's tokeniser. Names in the roster are cut up by it too, so that the two compare. */
import pluralize from 'pluralize'
import { memoised } from '../../memo'

export interface Token {
  kind: keyof typeof PATTERNS
  /** As it was typed. */
  text: string
  /** Without letter case, accents and punctuation. Marks that mean the same have one key. */
  key: string
  from: number
  to: number
}

const PATTERNS = {
  quote: /"[^"]*"|“[^“”]*”/u,
  bracket: /\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\]/u,
  /** A number, or dice of one size. */
  figure: /\d*d(?:\d+|%|f(?!\p{L}))(?:k[hl]\d+|!|[<>]=?\d+)*|\d+(?:,\d{3}(?!\d))*(?:\.\d+)?/u,
  /** The full stop of a title belongs to it, and ends no sentence. */
  word: /(?:sgt|cpl|lt|col|pvt|capt|maj|gen|dr|mrs?|ms|st)\.|[\p{L}\p{M}\p{So}]+(?:['’]\p{L}+)?/u,
  /** A hyphen inside a word is no more than a space. */
  mark: /[\r\n]|(?!(?<=\p{L})-[\p{L}\d])\S/u,
}
const KINDS = Object.keys(PATTERNS) as Token['kind'][]
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind].source})`).join('|'), 'giu')

const MARKS: Record<string, string> = {
  '\r': ',',
  '\n': ',',
  '•': ',',
  '?': '.',
  '…': '.',
  '–': '-',
  '—': '-',
  '−': '-',
}

const folded = memoised((text) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{So}]+/gu, ''),
)

/** `offset` is where the text starts in a longer one. */
export function tokenise(text: string, offset = 0): Token[] {
  return Array.from(text.matchAll(TOKEN), (match) => {
    const [typed] = match
    const kind = KINDS[match.indexOf(typed, 1) - 1] ?? 'mark'
    const key = kind === 'mark' ? (MARKS[typed] ?? typed) : folded(typed)
    const from = offset + match.index
    return { kind, text: typed, key, from, to: from + typed.length }
  })
}

/** The tokens between a pair of brackets or quotes. */
export const inside = ({ text, from }: Token) => tokenise(text.slice(1, -1), from + 1)

export const singular = memoised((word) => pluralize.singular(word) || word)
export const plural = memoised((word) => pluralize.plural(word))
