/** Reads and sets the gauges of combatants, in any system. */
import type { Death, Gauge, Wear } from '../definition/gauges'
import { at } from '../lookup'
import type { Combatant } from './schema'
import type { RuleContext } from './context'

export const gaugeId = ({ id, label }: Pick<Gauge, 'id' | 'label'>) => id ?? label

export function missingFrom(wear: Wear | null | undefined, gauge: Gauge): number {
  return wear?.spent.find((one) => one.gauge === gaugeId(gauge))?.amount ?? 0
}

/** The nearest to `value` that the gauge can hold. */
export function withinGauge({ max, overfills }: Gauge, value: number): number {
  return Math.max(0, overfills ? value : Math.min(max, value))
}

/** Sets a gauge by hand in a fight under way. */
export function setGauge<U extends Combatant>(
  gauge: Gauge<U>,
  unit: U,
  value: number,
  ctx: RuleContext,
): void {
  if (gauge.change) gauge.change(unit, withinGauge(gauge, value), ctx)
  else gauge.set(unit, withinGauge(gauge, value))
}

/** Puts wear on the fresh combatants that one sheet has become: one, or one for each section. */
export function applyWear<U extends Combatant>(
  wear: Wear | null | undefined,
  units: readonly U[],
  gauges: readonly Gauge<U>[],
  death: Death<U> | undefined,
): void {
  for (const gauge of gauges) {
    const left = gauge.max - missingFrom(wear, gauge)
    if (left === gauge.max) continue
    gauge.set(at(units, gauge.section ?? 0), gauge.keepsLastPoint ? left : withinGauge(gauge, left))
  }
  if (wear?.dead) for (const unit of units) death?.kill(unit)
}

/** Tells gauges of one label apart, as `Rifle ammo` and `Rifle ammo (2)`. */
export function numberRepeats<G extends { label: string }>(gauges: readonly G[]): G[] {
  return gauges.map((gauge, index) => {
    const earlier = gauges.slice(0, index).filter(({ label }) => label === gauge.label).length
    return earlier === 0 ? gauge : { ...gauge, label: `${gauge.label} (${earlier + 1})` }
  })
}

/** A gauge of health, for combatants that count what they have lost in `damage`. */
export const healthGauge = (label: string, max: number): Gauge<Combatant & { damage: number }> => ({
  label,
  max,
  refreshes: true,
  get: ({ damage }) => Math.max(0, max - damage),
  set: (unit, value) => (unit.damage = max - value),
})

/** A gauge of shots for each weapon, for combatants that count what each has fired in `spent`. */
export function ammoGauges<W extends { name: string }>(
  weapons: readonly W[],
  capacity: (weapon: W) => number,
): Gauge<Combatant & { spent: number[] }>[] {
  const gauges = weapons.map((weapon, slot): Gauge<Combatant & { spent: number[] }> => {
    const max = capacity(weapon)
    return {
      label: `${weapon.name} shots`,
      max,
      refreshes: true,
      slot,
      get: (unit) => Math.max(0, max - (unit.spent[slot] ?? 0)),
      set(unit, value) {
        unit.spent = weapons.map((_, index) =>
          index === slot ? max - value : (unit.spent[index] ?? 0),
        )
      },
    }
  })
  return numberRepeats(gauges)
}
