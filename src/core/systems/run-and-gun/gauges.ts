/** What runs out in Run & Gun: the HP of each body, BP, FP, and the ammo of each weapon. */
import type { Gauge } from '../../definition/gauges'
import { numberRepeats } from '../../fight/gauges'
import { at } from '../../lookup'
import { heal, hurt, NO_CAUSE } from './fight/harm/harm'
import type { Fight, Unit } from './fight/schema'
import { currentHp, maxHp } from './fight/units'
import { derive } from './sheet/derive'
import type { Profile, Stats, Talent, Weapon } from './sheet/schema'

/** A Refresh gives HP, BP and FP back to people. Ammo and repairs have to be found. */
function hpGauge(max: number, kind: Profile['kind']): Gauge<Unit> {
  return {
    label: 'HP',
    max,
    refreshes: kind === 'character',
    keepsLastPoint: kind === 'vehicle',
    get: ({ damage }) => max - damage,
    set(unit, value) {
      unit.damage = max - value
      if (value <= 0 && kind !== 'vehicle') unit.state = kind === 'boss' ? 'dead' : 'down'
    },
  }
}

function pointGauges(stats: Stats, kind: Profile['kind']): Gauge<Unit>[] {
  return (['bp', 'fp'] as const).map((points) => ({
    label: points.toUpperCase(),
    max: stats[points],
    refreshes: kind === 'character',
    overfills: true,
    get: (unit) => unit[points],
    set: (unit, value) => (unit[points] = value),
  }))
}

function ammoGauges(weapons: readonly Weapon[], section = 0): Gauge<Unit>[] {
  return weapons.flatMap(({ name, ammo: max }, slot): Gauge<Unit> | [] => {
    if (max === 'infinite') return []
    return {
      label: `${name} ammo`,
      max,
      refreshes: false,
      overfills: true,
      slot,
      section,
      get(unit) {
        const { ammo } = at(unit.weapons, slot)
        return ammo === 'infinite' ? max : ammo
      },
      set: (unit, value) => (at(unit.weapons, slot).ammo = value),
    }
  })
}

/** A sheet's gauges, for carrying over. `driverHp` is what a vehicle's usual driver adds to it. */
export function sheetGauges(sheet: Profile, book: readonly Talent[], driverHp = 0): Gauge<Unit>[] {
  if (sheet.kind === 'boss') {
    const hulls = sheet.sections.map((body, section) => ({
      ...hpGauge(derive(body, book).stats.hp, 'boss'),
      label: `${body.name} HP`,
      id: `Section ${section + 1}`,
      section,
    }))
    const points = sheet.sections.flatMap((body, section) =>
      pointGauges(derive(body, book).stats, 'boss')
        .filter(({ max }) => max > 0)
        .map((gauge) => ({ ...gauge, section })),
    )
    const ammo = sheet.sections.flatMap(({ weapons }, section) => ammoGauges(weapons, section))
    return [...hulls, ...numberRepeats([...points, ...ammo])]
  }
  const { stats } = derive(sheet, book)
  return [
    hpGauge(stats.hp + (sheet.kind === 'vehicle' ? driverHp : 0), sheet.kind),
    ...pointGauges(stats, sheet.kind).filter(({ max }) => sheet.kind === 'character' || max > 0),
    ...numberRepeats(ammoGauges(sheet.weapons)),
  ]
}

/** A combatant's gauges as it stands in a fight, with its driver and the GM's edits. */
export function unitGauges(fight: Fight, unit: Unit): [Gauge<Unit>, ...Gauge<Unit>[]] {
  const kind = unit.chassis ? 'vehicle' : 'character'
  const hp: Gauge<Unit> = {
    ...hpGauge(maxHp(fight, unit), kind),
    get: (one) => currentHp(fight, one),
    change(one, value, ctx) {
      const gain = value - currentHp(fight, one)
      if (gain > 0) heal(fight, ctx, one, gain, undefined)
      else hurt(fight, ctx, one, -gain, NO_CAUSE)
    },
  }
  const weapons = unit.weapons.map(({ weapon }) => weapon)
  return [hp, ...pointGauges(unit.stats, kind), ...numberRepeats(ammoGauges(weapons))]
}
