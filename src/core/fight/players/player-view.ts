/**
 * All that the player screen gets. It is built field by field from what is allowed, and never by
 * taking things out of the GM's view, so whatever is not named here cannot reach the players.
 */
import type { Tracker } from '../../definition/tracker'
import { undone } from '../../history/patches'
import type { Step } from '../../history/schema'
import { at } from '../../lookup'
import type { Detail, Fight, Id } from '../schema'
import { currentTurn } from '../turns'
import { groupAt, unitAt } from '../units'
import type { RowRef, RowView } from '../view/view'
import { detailFor, idsInSight, isInSight } from './disclosure'

export type PlayerView = ReturnType<typeof playerView>
export type PlayerRow = ReturnType<typeof playerRow>
export type PlayerHealth = NonNullable<ReturnType<typeof shownHealth>>
export type PlayerAttack = NonNullable<ReturnType<typeof playerAttack>>

const MOST_ROWS = 18
const MOST_RESULTS = 6

/** The `share` is from 0 to 1. For a word, it is only as exact as the word. */
function shownHealth(detail: Detail, value: number, max: number) {
  if (detail === 'name') return undefined
  if (detail === 'numbers') return { text: `${value} / ${max}`, share: Math.max(0, value) / max }
  if (value <= 0) return { text: 'Out', share: 0 }
  if (value >= max) return { text: 'Unhurt', share: 1 }
  if (value * 2 > max) return { text: 'Hurt', share: 0.7 }
  return value * 4 > max ? { text: 'Badly hurt', share: 0.4 } : { text: 'Nearly out', share: 0.15 }
}

function playerRow(fight: Fight, ref: RowRef, row: RowView, actors: readonly Id[]) {
  const detail = detailFor(fight, ref.units[0] ?? row.diagram?.[0]?.unit ?? 0)
  const own = row.side === 'party' ? [row.figures[0], row.gear?.ammo, ...row.counters] : []
  const sections = (row.diagram ?? []).filter(({ unit }) => isInSight(unitAt(fight, unit)))
  const standing = row.pips?.filter(({ up }) => up).length ?? 0
  return {
    name: row.name,
    side: row.side,
    icon: row.icon,
    turn: sections.some(({ unit }) => actors.includes(unit)) ? ('current' as const) : row.turn,
    out: row.out,
    health: row.pips
      ? shownHealth(detail === 'name' ? 'name' : 'numbers', standing, row.pips.length)
      : row.health && shownHealth(detail, row.health.value, row.health.max),
    /** The party's defence, ammo and points. */
    figures: own.flatMap((figure) =>
      figure && /\d/.test(figure.text) ? { label: figure.label, text: figure.text } : [],
    ),
    chips:
      detail === 'name'
        ? []
        : row.chips.filter((chip) => chip.public === true).map(({ label }) => label),
    sections: sections.map(({ unit, name, vital, weight, value, max }) => ({
      name,
      // Which part brings it down is for the players to find out, unless they are given numbers.
      vital: vital && detailFor(fight, unit) === 'numbers',
      weight,
      out: value === 0,
      acting: actors.includes(unit),
      health: shownHealth(detailFor(fight, unit), value, max),
    })),
  }
}

export function playerView(tracker: Tracker, fight: Fight) {
  const inSight = rowsInSight(tracker, fight)
  const actors = currentTurn(fight)?.actors ?? []
  // A diagram stands for the rows of its sections.
  let underDiagram = false
  const listed = inSight.filter((ref) => {
    if (!ref.nested) underDiagram = ref.units.length === 0
    return !(ref.nested && underDiagram)
  })
  const acting = inSight.find(({ units }) => units.some((unit) => actors.includes(unit)))
  const place = listed.findIndex(
    ({ key, group }) => key === acting?.key || (acting?.nested && group === acting.group),
  )
  const first = Math.max(0, Math.min(listed.length - MOST_ROWS, place - 2))
  const shown = listed.slice(first, first + MOST_ROWS)
  return {
    round: fight.round,
    over: fight.ended !== null,
    /** Whose turn it is, unless they are hidden. */
    acting: acting && tracker.row(fight, acting).name,
    rows: shown.map((ref) => playerRow(fight, ref, tracker.row(fight, ref), actors)),
    /** How many rows of a large fight are left out. */
    more: listed.length - shown.length,
  }
}

/**
 * The fight just before and just after the last attack that was applied, within the last few steps.
 * An attack may be applied in several steps, a hit and then its wounds, and counts once it is closed.
 */
export function aroundLastAttack(
  fight: Fight,
  past: readonly Step[],
): { step: Step; states(): [Fight, Fight] } | undefined {
  const recent = past.slice(-40)
  const closes = ({ open }: Step) => !open
  const last = recent
    .slice(0, recent.findLastIndex(closes) + 1)
    .findLastIndex(({ reopens }) => reopens)
  if (last < 0) return undefined
  const opened = recent.slice(0, last).findLastIndex(closes) + 1
  const first = opened + recent.slice(opened).findIndex(({ reopens }) => reopens)
  const end = last + recent.slice(last).findIndex(closes)
  return {
    step: at(recent, end),
    states() {
      const after = undone(fight, recent.slice(end + 1))
      return [undone(after, recent.slice(first, end + 1)), after]
    },
  }
}

/** What came of an attack, told of those who are in sight `now`, and as exactly as the GM now allows. */
export function playerAttack(tracker: Tracker, before: Fight, after: Fight, now: Fight) {
  const { actor, targets } = tracker.card(before)
  const inSight = rowsInSight(tracker, now)
  const findRow = (unit: Id | undefined) =>
    inSight.find(({ units }) => unit !== undefined && units.includes(unit))
  const hit = [...new Set(targets.slice(0, 50).flatMap((unit) => findRow(unit) ?? []))]
  const results = hit.slice(0, MOST_RESULTS).map((seen) => {
    const ref = { ...seen, units: seen.units.filter((unit) => unit < before.units.length) }
    const [was, is] = [tracker.row(before, ref), tracker.row(after, ref)]
    const left = ({ health, pips }: RowView) =>
      pips?.filter(({ up }) => up).length ?? health?.value ?? 0
    const lost = left(was) - left(is)
    const exact = detailFor(now, ref.units[0] ?? 0) === 'numbers'
    const harm = is.pips ? `${lost} down` : is.out && !was.out ? 'out' : exact ? `−${lost}` : 'hit'
    return {
      name: tracker.name(now, ref.units[0] ?? 0),
      text: lost > 0 || is.out !== was.out ? harm : 'unharmed',
    }
  })
  if (results.length === 0) return undefined
  return {
    attacker:
      actor === undefined ? '' : findRow(actor) ? tracker.name(now, actor) : 'Someone unseen',
    results,
  }
}

/** The rows in sight, each cut down to those of it who are. What rides in a hidden thing is hidden too. */
function rowsInSight(tracker: Tracker, fight: Fight): RowRef[] {
  const seen = idsInSight(fight)
  return tracker.rows(fight).flatMap((ref) => {
    const units = ref.units.filter((id) => seen.has(id))
    // A boss's own row has no combatants, and is seen with any of its sections.
    const shown = ref.units.length === 0 ? groupAt(fight, ref.group).members : units
    return shown.some((id) => seen.has(id)) ? { ...ref, units } : []
  })
}
