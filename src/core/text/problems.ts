/** What the GM is told about the parts of a stat line that were not understood. */
import { closest, distance } from 'fastest-levenshtein'
import type { Problem, Parsed } from '../definition/vocabulary'
import { Refusal } from '../refusal'
import { quoted } from '../words'

/** How many unknown phrases one refusal names. */
const MOST_NAMED = 3

/** The known word that is most like a phrase's name, and whether it is near enough to be a slip. */
function suggestion({ text, expected }: Problem): { word: string; isSlip: boolean } {
  const start = text.slice(0, 60).toLowerCase()
  const [name = ''] = start.split(/ ?[:(]| ?[+-]?\bd?\d/)
  const words = expected.map((word) => word.toLowerCase())
  const near = words.length > 0 ? closest(name, words) : ''
  return {
    word: expected[words.indexOf(near)] ?? '',
    isSlip: distance(name, near) <= near.length / 3,
  }
}

export function problemText(problem: Problem): string {
  if (problem.fault) return problem.fault
  return `${quoted(problem.text)} is not known. Did you mean ${quoted(suggestion(problem).word)}?`
}

/** Says that words were kept as a note. Only a slip gets a suggestion, since most are prose. */
export function keptAsNote(name: string, problem: Problem): string {
  const { word, isSlip } = suggestion(problem)
  const hint = isSlip ? ` Did you mean ${quoted(word)}?` : ''
  return `${quoted(name)}: ${quoted(problem.text)} is not known, so it is kept as a note.${hint}`
}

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
