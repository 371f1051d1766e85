import type { Scale } from '../../definition/battlefield'
import type { Rules } from '../../definition/game'
import type { Gauge } from '../../definition/gauges'
import type { GameWithSheets } from '../../definition/sheets'
import { ammoGauges } from '../../fight/gauges'
import type { Group } from '../../fight/schema'
import { statTables } from '../../fight/stat-tables'
import { unitGroup } from '../../fight/units'
import { settleRound } from './fight/round'
import { blankRound, FIGURES, isOut, type Fight, type Unit } from './fight/state'
import { RULINGS } from './rulings'
import { armorHits, sheets, maxStrength, type Sheet } from './sheet'
import { ammoCapacity } from './weapons'

/** The names are only for placing people. Each gun goes by its own ranges in feet. */
export const SCALE: Scale = {
  unit: 'ft',
  usual: 60,
  bands: [
    { id: 'melee', label: 'Melee', upTo: 5, at: 5 },
    { id: 'room', label: 'Room', upTo: 30, at: 20 },
    { id: 'street', label: 'Street', upTo: 100, at: 60 },
    { id: 'block', label: 'Block', upTo: 300, at: 150 },
    { id: 'far', label: 'Far', upTo: Infinity, at: 400 },
  ],
}

export const ARMOR_GAUGE = 'Armor hits'

/** A gauge over a count of what has been used up. */
const wearing = (label: string, max: number, key: 'worn' | 'arms' | 'legs'): Gauge<Unit> => ({
  label,
  max,
  refreshes: true,
  get: (unit) => Math.max(0, max - unit[key]),
  set: (unit, value) => (unit[key] = max - value),
})

function gauges(sheet: Sheet, rules: Rules): [Gauge<Unit>, ...Gauge<Unit>[]] {
  const max = maxStrength(sheet, rules)
  const strength: Gauge<Unit> = {
    label: 'Strength',
    max,
    refreshes: true,
    get: (unit) => Math.min(max, unit.strength),
    set(unit, value) {
      unit.strength = value
      if (value > 0) unit.dead = false
    },
  }
  const helmet: Gauge<Unit> = {
    label: 'Headshot save',
    max: Number(sheet.armor === 'heavy'),
    refreshes: true,
    get: (unit) => Number(!unit.helmetUsed),
    set: (unit, value) => (unit.helmetUsed = value === 0),
  }
  const others = [
    ...ammoGauges(sheet.weapons, (weapon) => ammoCapacity(weapon, rules)),
    wearing(ARMOR_GAUGE, armorHits(sheet, rules), 'worn'),
    helmet,
    wearing('Arms', sheet.large ? 0 : 2, 'arms'),
    wearing('Legs', sheet.large ? 0 : 2, 'legs'),
  ]
  return [strength, ...others.filter((gauge) => gauge.max > 0 && gauge.max < Infinity)]
}

const terrainCover = ({ terrain }: Group): Pick<Unit, 'cover'> => ({
  cover: terrain.cover > 0 ? 'partial' : 'none',
})

export const game: GameWithSheets<Fight> = {
  id: 'd100',
  rulings: RULINGS,
  figures: FIGURES,
  ...statTables(sheets),
  scale: () => SCALE,
  gauges,
  newFight: (fight) => ({ ...fight, ...blankRound() }),
  terrainCover,
  newUnit: (unit, fight) => ({
    ...unit,
    target: null,
    strength: maxStrength(unit.sheet, fight.rules),
    dead: false,
    worn: 0,
    helmetUsed: false,
    arms: 0,
    legs: 0,
    spent: unit.sheet.weapons.map(() => 0),
    held: unit.sheet.weapons.length > 0 ? 0 : null,
    auto: false,
    ...terrainCover(unitGroup(fight, unit)),
    stunned: 0,
    foes: [],
    bonus: 0,
    order: null,
    ordered: 0,
  }),
  isOut,
  death: {
    isDead: (unit) => unit.dead,
    kill: (unit) => Object.assign(unit, { dead: true, strength: 0 }),
  },
  settle(fight, unit, ctx) {
    // An edit may have given weapons, or taken them away.
    const { length } = unit.sheet.weapons
    if (unit.held === null || unit.held >= length) unit.held = length > 0 ? 0 : null
    if (unit.order && (unit.order.slot ?? -1) >= length) unit.order.slot = unit.held
    settleRound(fight, unit, ctx)
  },
}
