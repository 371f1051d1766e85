/** Says what starts at any position of the typed text: a phrase, a known name, or neither. */
import { at } from '../../lookup'
import { reply } from '../../refusal'
import { isSlip } from '../../text/fuzzy'
import type { Context } from './context'
import { LONGEST_NAME } from './names'
import { match } from './patterns'
import { plural, singular, type Token } from './tokens'
import type { Joiner, Phrase, Vocabulary } from './words'

/** Which side of a force's name a phrase is on. */
type Place = 'before' | 'after'

/** A stretch of the typed text. */
export interface Span {
  from: number
  to: number
}

export interface Found<Means = Phrase['means']> {
  means: Means
  values: string[]
  end: number
}

export const isJoiner = (found?: Found): found is Found<Joiner> => typeof found?.means === 'object'

/** In tokens. It bounds the work of looking ahead. */
const LONGEST_DETAILS = 40

/** They start something that is said about a force, so no new name runs on over them. */
const LINKING_WORDS = new Set(
  'at in on from behind by near to under over for not no or but without after until'.split(' '),
)

export const isPlural = (word: string) => singular(word) !== word && plural(word) === word

/** The keyword that a token is a slip for. A word that the box knows, such as `the`, is no slip. */
export const keywordFor = ({ kind, key }: Token, { words, keywords }: Vocabulary) =>
  kind === 'word' && !words.has(key) ? keywords.find((one) => isSlip(key, one)) : undefined

export class Scanner {
  private readonly nameEnds = new Map<number, number>()

  constructor(
    private readonly context: Context,
    readonly tokens: readonly Token[],
  ) {}

  /** Where the whole known name that starts here ends. Without one, that is `start`. */
  nameEnd(start: number): number {
    const hasMeaning = ({ kind, key }: Token) =>
      kind !== 'word' || this.context.vocabulary.words.has(key)
    const end =
      this.nameEnds.get(start) ??
      start +
        this.context.names.wholeLength(this.tokens.slice(start, start + LONGEST_NAME), hasMeaning)
    this.nameEnds.set(start, end)
    return end
  }

  /**
   * The longest phrase that starts here. Where a name is still to come, a known one goes first,
   * so that `Long Tom`, `88 Flak` and `2 yard dogs` keep their words.
   */
  phrase(start: number, place: Place): Found | undefined {
    const token = this.tokens[start]
    if (!token || (token.kind === 'word' && !this.context.vocabulary.words.has(token.key)))
      return undefined
    let longest: Found | undefined
    for (const { steps, means, place: only = place } of this.context.vocabulary.phrases) {
      const found = only === place && match(steps, this.tokens, start)
      if (!found || found.end <= (longest?.end ?? start)) continue
      if (place === 'after' || !this.cutsName(start, found.end)) longest = { ...found, means }
    }
    return longest
  }

  private cutsName(start: number, end: number): boolean {
    if (this.tokens[start]?.kind !== 'mark' && this.nameEnd(start) >= end) return true
    return end > start + 1 && this.tokens[end - 1]?.kind === 'word' && this.nameEnd(end - 1) > end
  }

  /** Whether this is a word that means nothing to the box. */
  isPlain(index: number): boolean {
    const token = this.tokens[index]
    return token?.kind === 'word' && !LINKING_WORDS.has(token.key) && !this.phrase(index, 'after')
  }

  /** Where the plain words that follow this token end. */
  wordsEnd(start: number): number {
    let end = start + 1
    while (end < start + LONGEST_NAME && this.isPlain(end)) end++
    return end
  }

  span(start: number, end: number): Span {
    return { from: at(this.tokens, start).from, to: at(this.tokens, end - 1).to }
  }

  text(start: number, end: number): string {
    const { from, to } = this.span(start, end)
    return this.context.typed.slice(from, to)
  }

  /** `3 conscripts` starts a force even with no comma before it. */
  startsForce(start: number): boolean {
    const found = this.phrase(start, 'before')
    return this.isCount(found) && this.nameEnd(found.end) > found.end
  }

  isCount(found?: Found): found is Found {
    if (typeof found?.means !== 'function') return false
    const { means, values } = found
    return reply(() => means(...values)).value?.count !== undefined
  }

  /** Whether all from here to the next joiner is details, and so holds no name or count. */
  standsAlone(start: number): boolean {
    for (let next = start; next < this.tokens.length;) {
      const found = this.phrase(next, 'after')
      if (isJoiner(found) || found?.means === 'group') break
      if (!found || next > start + LONGEST_DETAILS || this.isCount(found)) return false
      next = (found as Found).end
    }
    return this.nameEnd(start) === start
  }
}
