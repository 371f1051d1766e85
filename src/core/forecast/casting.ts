/** Draws who is in a generated encounter, and the ladder of numbers that the search climbs. */
import { sheetOfLine } from '../campaign/muster'
import type { Campaign, Encounter, Entry, Line } from '../campaign/schema'
import type { Casting, Shape, ShapePart } from '../definition/tactics'
import type { Dice } from '../dice/dice'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { listed, quoted } from '../words'
import type { Forecaster } from './forecaster'

/** A part of a shape that the kept lines have not filled, and who can fill it, the weakest first. */
export interface Opening extends ShapePart {
  entries: Entry[]
}

/** One line of a cast, with the least and the most of it. */
export interface Slot {
  entry: Entry
  count: readonly [number, number]
  /** An optional line is left out of the lowest rungs. */
  optional: boolean
}

/** A long roster is read this many entries at a time. */
const ENTRIES_AT_ONCE = 300

/** Locked lines, the party's allies, and any line that rides in one of those or carries one. */
export function keptLines({ lines, placements }: Encounter): Line[] {
  const own = lines.filter((line) => line.locked || line.side === 'party' || line.protected)
  const ridden = new Set([...own, ...placements].map(({ ride }) => ride?.vehicle))
  const kept = new Set([...own, ...lines.filter(({ id }) => ridden.has(id))].map(({ id }) => id))
  return lines.filter(({ id, ride }) => kept.has(id) || (ride !== null && kept.has(ride.vehicle)))
}

function lack(role: string, shape: Shape, tags: readonly string[]): Refusal {
  const tagged = tags.length > 0 ? ` tagged ${listed(tags.map(quoted), 'or')}` : ''
  const remedy = tags.length > 0 ? 'drop a tag' : 'pick another shape'
  return new Refusal(
    `${quoted(shape.name)} needs ${role}, and the roster and garage have none${tagged}. Add some, or ${remedy}.`,
  )
}

export async function findOpenings(
  forecaster: Forecaster,
  campaign: Campaign,
  kept: readonly Line[],
  { shape, tags }: { shape: Shape; tags: readonly string[] },
  pause: () => Promise<void>,
): Promise<Opening[]> {
  const wanted = new Set(tags.map((tag) => tag.toLowerCase()))
  const pool: (Casting & { entry: Entry })[] = []
  for (const entry of [...campaign.roster, ...campaign.garage]) {
    if (wanted.size > 0 && !entry.tags.some((tag) => wanted.has(tag.toLowerCase()))) continue
    const size = pool.push({ ...forecaster.cast(entry.sheet), entry })
    if (size % ENTRIES_AT_ONCE === 0) await pause()
  }
  pool.sort((one, other) => one.might - other.might)

  const unplaced = new Set(
    kept.filter((line) => line.side === 'enemy' && !line.protected && !line.ride),
  )
  return shape.parts.map((part) => {
    const fits = (line: Line) => {
      const sheet = sheetOfLine(campaign, line)
      return sheet && forecaster.cast(sheet).roles.includes(part.role)
    }
    const filled = [...unplaced].filter(fits).slice(0, part.lines[1])
    for (const line of filled) unplaced.delete(line)
    const least = Math.max(0, part.lines[0] - filled.length)
    const entries = pool.filter(({ roles }) => roles.includes(part.role)).map(({ entry }) => entry)
    if (least > 0 && entries.length === 0)
      throw lack(forecaster.roles[part.role] ?? part.role, shape, tags)
    const most = entries.length === 0 ? 0 : part.lines[1] - filled.length
    return { ...part, lines: [least, most], entries }
  })
}

/** Which of the entries a cast is drawn from: 0 is the weakest and 1 the strongest. */
export interface StrengthRange {
  from: number
  to: number
}

/** A range of only the strongest takes as many lines as it may, and one of the weakest as few. */
export function drawCast(
  openings: readonly Opening[],
  { from, to }: StrengthRange,
  dice: Dice,
): Slot[] {
  const within = (size: number) => {
    const place = (share: number) => Math.min(size - 1, Math.floor(share * size))
    return place(from) + dice.roll(1, place(to) - place(from) + 1) - 1
  }
  return openings.flatMap(({ lines: [least, most], entries, count }) => {
    const chosen: Entry[] = []
    for (let lines = least + within(most - least + 1); lines > 0; lines--) {
      const first = at(entries, within(entries.length))
      // A second draw makes two lines of one entry rare where there is a choice.
      chosen.push(chosen.includes(first) ? at(entries, within(entries.length)) : first)
    }
    return chosen.map((entry, line) => ({ entry, count, optional: line >= least }))
  })
}

/** Counts for each slot, from the least to the most. Each rung has more of one slot than the last. */
export function buildLadder(slots: readonly Slot[], dice: Dice): number[][] {
  const counts = slots.map(({ count, optional }) => (optional ? 0 : count[0]))
  const ladder = [[...counts]]
  for (;;) {
    const room = slots.map(({ count }, slot) => count[1] - at(counts, slot))
    const total = room.reduce((sum, left) => sum + left, 0)
    if (total === 0) return ladder
    let ticket = dice.roll(1, total)
    const slot = room.findIndex((left) => (ticket -= left) <= 0)
    counts[slot] = Math.max(at(counts, slot) + 1, at(slots, slot).count[0])
    ladder.push([...counts])
  }
}
