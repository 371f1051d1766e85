/** Says what starts at any position of the typed text: a phrase, a known name, or neither. */
import { isSlip } from '../../text/fuzzy'
import { LONGEST_NAME, type Names } from './names'
import { match } from './patterns'
import { plural, singular, type Token } from './tokens'
import type { Phrase, Vocabulary } from './words'

export type Place = 'before' | 'after'

export interface Found<Means = Phrase['means']> {
  means: Means
  values: string[]
  end: number
}

/** They start something that is said about a force, so no new name runs on over them. */
const LINKING_WORDS = new Set(
  'at in on from behind by near to under over for not no or but without after until'.split(' '),
)

export const isPlural = (word: string) => singular(word) !== word && plural(word) === word

/** The keyword that a token is a slip for. */
export const keywordFor = ({ kind, key }: Token, keywords: readonly string[]) =>
  kind === 'word' ? keywords.find((keyword) => isSlip(key, keyword)) : undefined

export class Scanner {
  private readonly nameEnds = new Map<number, number>()

  constructor(
    readonly tokens: readonly Token[],
    private readonly vocabulary: Vocabulary,
    private readonly names: Names,
  ) {}

  /** Where the whole known name that starts here ends. Without one, that is `start`. */
  nameEnd(start: number): number {
    const hasMeaning = ({ kind, key }: Token) => kind !== 'word' || this.vocabulary.words.has(key)
    const end =
      this.nameEnds.get(start) ??
      start + this.names.wholeLength(this.tokens.slice(start, start + LONGEST_NAME), hasMeaning)
    this.nameEnds.set(start, end)
    return end
  }

  /**
   * The longest phrase that starts here. Where a name is still to come, a known one goes first,
   * so that `Long Tom`, `88 Flak` and `2 yard dogs` keep their words.
   */
  phrase(start: number, place: Place): Found | undefined {
    const token = this.tokens[start]
    if (!token || (token.kind === 'word' && !this.vocabulary.words.has(token.key))) return undefined
    let longest: Found | undefined
    for (const { steps, means, place: only = place } of this.vocabulary.phrases) {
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
}
