/** Tells content that was written for another rule system. Games share words, such as Armor. */
import type { RuleSystem } from '../definition/system'
import { oncePer } from '../memo'
import { knownSystems } from '../systems/registry'
import { destinationFor, otherSystem, type Destination } from './context'
import { readHeadings, surelyKnown } from './headings'
import type { Line } from './lines'

const MOST_LINES = 200
/** A line is foreign in any company once another game knows this many more of its phrases. */
const CLEAR_LEAD = 2

/** Kept, since a reader indexes its words once for each campaign. */
const emptyDestination = oncePer((system: RuleSystem) => destinationFor(system))

function othersThan({ system }: Destination): Promise<Destination[]> {
  return Promise.all(
    knownSystems()
      .filter(({ id }) => id !== system.id)
      .map(emptyDestination),
  )
}

/** Refuses in the name of the system that leads ours the most, if any does. */
async function refuseLeader(
  into: Destination,
  leadOf: (other: Destination) => number,
): Promise<void> {
  const [first] = (await othersThan(into))
    .map((other) => ({ id: other.system.id, lead: leadOf(other) }))
    .sort((one, other) => other.lead - one.lead)
  if (first && first.lead > 0) throw otherSystem(first.id, into.system)
}

export async function refuseForeignLines(lines: readonly Line[], into: Destination): Promise<void> {
  const texts = lines.slice(0, MOST_LINES).map(({ text }) => text)
  const format = into.reader.blocks(into.campaign)
  const ours = new Set(texts.filter(format.isStats))
  const isList = texts.length > 2 && !texts.some((text) => /\d$/.test(text))
  await refuseLeader(into, ({ reader, campaign }) => {
    const other = reader.blocks(campaign)
    const theirs = new Set(texts.filter(other.isStats))
    if (theirs.size === 0) return 0
    // One phrase in a list, such as `2 Rifles` among loot, shows nothing.
    const [first = ''] = theirs
    if (isList && theirs.size === 1 && other.phrasesKnown(first) === 1) return 0
    let [overall, clear] = [0, 0]
    for (const text of texts.filter((text) => theirs.has(text) || ours.has(text))) {
      const lead = other.phrasesKnown(text) - format.phrasesKnown(text)
      overall += lead
      if (theirs.has(text) && lead >= CLEAR_LEAD) clear += lead
    }
    return Math.max(overall, clear, ours.size > 0 ? 0 : 0.5)
  })
}

/** `rows` are those of a spreadsheet that could be a roster's headings. */
export async function refuseForeignHeadings(rows: string[][], into: Destination): Promise<void> {
  const most = (counts: number[]) => Math.max(0, ...counts)
  function countKnown(cells: string[], one: Destination): number {
    const headings = readHeadings(cells, one)
    if (!headings || one === into) return headings?.known ?? 0
    const known = surelyKnown(headings)
    if (headings.layout !== one.reader.weapons) return known
    // Every game's guns have a range, a type or a damage, and a roster may list them too.
    return readHeadings(cells, into)?.layout === into.reader ? 0 : known - 1
  }
  const known = (one: Destination) => most(rows.map((cells) => countKnown(cells, one)))
  const ours = known(into)
  // No other system can know more than all of them, so none need be loaded.
  if (ours === most(rows.map((cells) => cells.filter(Boolean).length))) return
  await refuseLeader(into, (other) => known(other) - ours)
}
