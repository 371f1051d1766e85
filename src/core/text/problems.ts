/** What the GM is told about the parts of a stat line that were not understood. */
import { distance } from 'fastest-levenshtein'
import type { Parsed, Problem, Span, Vocabulary } from '../definition/vocabulary'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import { nearWord, resembledWord, subject } from './slips'

/** How many unknown phrases one refusal names. */
const MOST_NAMED = 3

export function newProblem(
  vocabulary: Vocabulary,
  { from, to, text }: Span,
  fault?: string,
): Problem {
  return { from, to, text, fault, vocabulary }
}

/** The known word that was likely meant. Most prose is like none. */
function suggestion({ text, vocabulary }: Problem): string | undefined {
  const near = nearWord(vocabulary, text)
  if (near) return near
  // An armory can be long, so only the game's own words are searched for several slips.
  const typed = subject(text).toLowerCase()
  const own = [...vocabulary.stats.map(({ name }) => name), ...(vocabulary.ranked?.names ?? [])]
  const isClose = (word: string) => distance(typed, word.toLowerCase()) <= word.length / 3
  return own.find(isClose) ?? resembledWord(vocabulary, text)
}

function hint(problem: Problem): string {
  const word = suggestion(problem)
  const meant = word ? ` Did you mean ${quoted(word)}?` : ''
  return problem.advice ? `${meant} ${problem.advice}` : meant
}

export const problemText = (problem: Problem) =>
  problem.fault ?? `${quoted(problem.text)} is not known.${hint(problem)}`

export const keptAsNote = (name: string, problem: Problem) =>
  `${quoted(name)}: ${quoted(problem.text)} is not known, so it is kept as a note.${hint(problem)}`

export const firstFault = (problems: readonly Problem[]) => problems.find(({ fault }) => fault)

/** Refuses a bad value. Words that are not known may still be kept as notes. */
export function refuseFaults(problems: readonly Problem[]): void {
  const faulty = firstFault(problems)
  if (faulty) throw new Refusal(problemText(faulty))
}

/** The sheet, as long as all of its line was understood. */
export function strictly<Sheet>({ sheet, problems }: Parsed<Sheet>): Sheet {
  refuseFaults(problems)
  if (problems.length === 0) return sheet
  throw new Refusal(problems.slice(0, MOST_NAMED).map(problemText).join(' '))
}
