import { refuseFaults } from '../../../text/problems'
import { readProfile, type Options } from './read-stat-line'

/** A profile with the phrases that mean nothing to the rules. A bad value is refused. */
export function readStatLine(text: string, options?: Options) {
  const { sheet, problems } = readProfile(text, options)
  refuseFaults(problems)
  return { profile: sheet, unknown: problems.map((problem) => problem.text) }
}
