import type { Fight } from '@core/fight/schema'
import type { Tracker } from '@core/definition/tracker'

/** The dice, the numbers and the turn as the GM sees them, in no stored shape and few words. */
export function outcome(tracker: Tracker, fight: Fight) {
  const grid = tracker.grid(fight)
  const rows = tracker.rows(fight).map((ref) => {
    const { name, turn, out, figures, health, pips, counters, gear } = tracker.row(fight, ref)
    const numbers = [...figures, health, ...counters, gear?.ammo].map((one) => one?.text ?? '')
    const standing = pips?.filter(({ up }) => up).length ?? ''
    return [ref.section, name, turn, out ? 'out' : '', standing, ...numbers].join('|')
  })
  return {
    dice: fight.generator,
    round: fight.round,
    actor: tracker.card(fight).actor ?? null,
    rows,
    ranges: grid.rows.map((row) => grid.columns.map((one) => grid.cell(row, one).letter).join()),
    odds: tracker.odds(fight)?.short ?? null,
  }
}
