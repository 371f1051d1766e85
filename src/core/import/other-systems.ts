/** Tells content that was written for another rule system. Games share words, such as Armor. */
import { SYSTEMS } from '../systems/registry'
import { contextFor, otherSystem, type Context } from './context'
import type { Line } from './lines'

const MOST_LINES = 200
const MOST_PHRASES = 40
/** A line is foreign in any company once another game knows this many more of its phrases. */
const CLEAR_LEAD = 2

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0)

function othersThan({ system }: Context): Promise<Context[]> {
  return Promise.all(SYSTEMS.filter(({ id }) => id !== system.id).map((one) => contextFor(one)))
}

/** Refuses in the name of the system that leads ours the most, if any does. */
async function refuseLeader(context: Context, leadOf: (other: Context) => number): Promise<void> {
  const [first] = (await othersThan(context))
    .map((other) => ({ id: other.system.id, lead: leadOf(other) }))
    .sort((one, other) => other.lead - one.lead)
  if (first && first.lead > 0) throw otherSystem(first.id, context.system)
}

function phrasesKnown(text: string, { reader, campaign }: Context): number {
  const phrases = text.split(/[,;]/, MOST_PHRASES).map((phrase) => phrase.trim())
  const afterName = (phrase: string) => phrase.slice(phrase.indexOf(':') + 1).trim()
  return phrases.filter((phrase) =>
    [...new Set([phrase, afterName(phrase)])].some((one) => one && reader.knows(one, campaign)),
  ).length
}

export async function refuseForeignLines(lines: readonly Line[], context: Context): Promise<void> {
  const isStats = (text: string, { reader, campaign }: Context) => reader.isStats(text, campaign)
  const texts = lines.slice(0, MOST_LINES).map(({ text }) => text)
  const anyOurs = texts.some((text) => isStats(text, context))
  await refuseLeader(context, (other) => {
    const theirs = texts.filter((text) => isStats(text, other))
    if (theirs.length === 0) return 0
    const leadOn = (text: string) => phrasesKnown(text, other) - phrasesKnown(text, context)
    const overall = sum(
      texts.filter((text) => theirs.includes(text) || isStats(text, context)).map(leadOn),
    )
    const clear = sum(theirs.map(leadOn).filter((lead) => lead >= CLEAR_LEAD))
    return Math.max(overall, clear, anyOurs ? 0 : 0.5)
  })
}

/** `known` counts the headings of a spreadsheet that a system has a column for. */
export function refuseForeignHeadings(
  context: Context,
  known: (one: Context) => number,
): Promise<void> {
  const ours = known(context)
  return refuseLeader(context, (other) => known(other) - ours)
}
