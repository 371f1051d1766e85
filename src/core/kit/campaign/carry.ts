/** What a party member brings from one fight to the next: what is missing from each gauge, and death. */
import type { Catalog, Gauge } from '../../campaign/catalog'
import type { Kit } from '../../campaign/schema'
import { clamp } from '../fight/units'
import type { Fight, Game, Rules } from '../game'
import type { Shapes } from '../sheet/sheets'
import { statLine } from '../sheet/stat-line'

type Carried = Kit<Shapes>
type Carrying =
  'kitAfter' | 'merge' | 'refreshesAfterFights' | 'refreshed' | 'standing' | 'withGauge'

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
  const { sheets } = game
  return {
    kitAfter(fight, member) {
      const unit = fight.units.find(({ origin }) => origin === member)
      if (!unit) return undefined
      const gauges = game
        .gauges(unit.sheet, fight.rules)
        .map((gauge) => ({ ...gauge, value: gauge.get(unit) }))
      return kitWith(unit.sheet, gauges, game.death?.isDead(unit) ?? false)
    },
    merge({ rules }, kit, from, to) {
      // A sheet that has been edited since the fight began keeps those edits.
      const sheet =
        statLine(sheets, kit.sheet) === statLine(sheets, from.sheet)
          ? { ...to.sheet, name: kit.sheet.name }
          : kit.sheet
      const gauges = game.gauges(sheet, rules).map(({ label, max }) => ({
        label,
        max,
        value: max - spentBy(kit, label) - spentBy(to, label) + spentBy(from, label),
      }))
      return kitWith(sheet, gauges, isDead(isDead(from) === isDead(to) ? kit : to))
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
