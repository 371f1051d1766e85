/** What a party member brings from one fight to the next: what is missing from each gauge, and death. */
import type { Catalog, Gauge, Measure } from '../../campaign/catalog'
import type { Kit } from '../../campaign/schema'
import { clamp } from '../fight/units'
import type { Fight, Game, Rules } from '../game'
import type { Shapes } from '../sheet/sheets'
import { statLine } from '../sheet/stat-line'

type Carried = Kit<Shapes>
type Carrying =
  | 'kitAfter'
  | 'measures'
  | 'withMeasures'
  | 'refreshesAfterFights'
  | 'refreshed'
  | 'standing'
  | 'withGauge'

const DEAD = 'dead'
const gaugeId = (label: string) => `spent ${label}`

const isDead = ({ condition }: Carried) => condition?.dead === true
const spentBy = ({ condition }: Carried, label: string) =>
  condition?.spent.find(({ gauge }) => gauge === label)?.amount ?? 0

/** The dead have nothing left of the first gauge, whatever their sheet has since become. */
function gaugesOf(game: Game, rules: Rules, kit: Carried): Gauge[] {
  return game.gauges(kit.sheet, rules).map(({ label, max }, index) => ({
    label,
    max,
    value: index === 0 && isDead(kit) ? 0 : Math.max(0, max - spentBy(kit, label)),
  }))
}

function kitWith(sheet: Carried['sheet'], gauges: readonly Gauge[], dead: boolean): Carried {
  const spent = gauges
    .map(({ label, max, value }) => ({ gauge: label, amount: clamp(max - value, 0, max) }))
    .filter(({ amount }) => amount > 0)
  return { sheet, condition: dead ? { spent, dead } : spent.length > 0 ? { spent } : null }
}

export function carryOf(game: Game): Pick<Catalog<Shapes, Fight>, Carrying> {
  // A sheet is counted whole, so one that the GM has edited since a fight began keeps those edits.
  const sheetId = (sheet: Carried['sheet']) => `sheet ${statLine(game.sheets, sheet)}`
  return {
    kitAfter(fight, member) {
      const unit = fight.units.find(({ origin }) => origin === member)
      if (!unit) return undefined
      const gauges = game
        .gauges(unit.sheet, fight.rules)
        .map((gauge) => ({ ...gauge, value: gauge.get(unit) }))
      return kitWith(unit.sheet, gauges, game.death?.isDead(unit) ?? false)
    },
    measures({ rules }, kit) {
      const full = new Map(game.gauges(kit.sheet, rules).map(({ label, max }) => [label, max]))
      const labels = new Set([
        ...full.keys(),
        ...(kit.condition?.spent ?? []).map(({ gauge }) => gauge),
      ])
      return [
        ...[...labels].map((label): Measure<Shapes> => ({
          id: gaugeId(label),
          amount: spentBy(kit, label),
          max: full.get(label) ?? 0,
          refreshes: !isDead(kit),
        })),
        { id: DEAD, amount: Number(isDead(kit)), max: 1 },
        { id: sheetId(kit.sheet), amount: 1, max: 1, thing: kit.sheet },
      ]
    },
    withMeasures({ rules }, kit, changes) {
      const next = [...changes.values()].findLast(({ amount, thing }) => thing && amount > 0)?.thing
      const isReplaced = next?.kind === 'character' && changes.get(sheetId(kit.sheet))?.amount === 0
      const sheet = isReplaced ? { ...next, name: kit.sheet.name } : kit.sheet
      const gauges = game.gauges(sheet, rules).map(({ label, max }) => ({
        label,
        max,
        value: max - (changes.get(gaugeId(label))?.amount ?? spentBy(kit, label)),
      }))
      return kitWith(sheet, gauges, (changes.get(DEAD)?.amount ?? Number(isDead(kit))) > 0)
    },
    refreshesAfterFights: () => false,
    refreshed: (_, kit) => ({ sheet: kit.sheet, condition: isDead(kit) ? kit.condition : null }),
    standing({ rules }, kit) {
      const gauges = gaugesOf(game, rules, kit)
      return { state: isDead(kit) ? 'Dead' : gauges[0]?.value === 0 ? 'Out' : '', gauges }
    },
    withGauge({ rules }, kit, gauge, value) {
      const gauges = gaugesOf(game, rules, kit).map((one, index) =>
        index === gauge ? { ...one, value } : one,
      )
      return kitWith(kit.sheet, gauges, isDead(kit) && !(gauge === 0 && value > 0))
    },
  }
}
