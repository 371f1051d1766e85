/** Completes the word that is being typed in a stat line. */
import { writtenName } from './phrases'

const MOST_OFFERED = 6
/** The last phrase, from past a separator, a heading or a joining word, if it has only letters. */
const BEING_TYPED = /(?:^|[,;:|\n]| and | or |\d )\s*(\p{L}[\p{L}'’ -]+)$/u

/** The words that the end of a text may be the start of, and how many characters each replaces. */
export function completions(words: readonly string[], text: string) {
  const typed =
    BEING_TYPED.exec(text.slice(-80))?.[1]
      ?.split(/ (?:and|or) /)
      .at(-1) ?? ''
  const start = typed.toLowerCase()
  const fitting =
    start.length < 2 ? [] : words.filter((word) => ` ${word}`.toLowerCase().includes(` ${start}`))
  const isWhole = fitting.some((word) => word.toLowerCase() === start.trim())
  const leads = (word: string) => Number(word.toLowerCase().startsWith(start))
  const offered = isWhole ? [] : fitting.toSorted((one, other) => leads(other) - leads(one))
  return { length: typed.length, words: offered.slice(0, MOST_OFFERED).map(writtenName) }
}
