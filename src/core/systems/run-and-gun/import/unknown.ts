import { distance } from 'fastest-levenshtein'
import { quoted } from '../../../words'
import { knownWords } from '../sheet/phrases'
import type { Talent } from '../sheet/schema'

/** Says that words were kept as a note. Only a near miss gets a suggestion: most are prose. */
export function keptAsNote(name: string, phrase: string, talents: readonly Talent[]): string {
  const typed = phrase
    .slice(0, 40)
    .replace(/[ :]+d?\d.*$/, '')
    .toLowerCase()
  const near = knownWords(talents).find(
    (word) => distance(word.toLowerCase(), typed) <= Math.floor(word.length / 4),
  )
  const hint = near ? ` Did you mean ${quoted(near)}?` : ''
  return `${quoted(name)}: ${quoted(phrase)} is no known stat or talent, so it is kept as a note.${hint}`
}
