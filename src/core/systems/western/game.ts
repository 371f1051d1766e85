import type { GameWithSheets } from '../../definition/sheets'
import { isUp } from '../../fight/actors'
import { ammoGauges, healthGauge } from '../../fight/gauges'
import type { Group } from '../../fight/schema'
import { statTables } from '../../fight/stat-tables'
import { unitGroup } from '../../fight/units'
import { order } from './fight/order'
import { FIGURES, isOut, release, type Fight } from './fight/state'
import { ammoCapacity } from './guns'
import { SCALE } from './ranges'
import { RULINGS } from './rulings'
import { maxHealth, sheets } from './sheet'

const terrainCover = ({ terrain }: Group) => ({ inCover: terrain.cover > 0 })

export const game: GameWithSheets<Fight> = {
  id: 'western',
  rulings: RULINGS,
  figures: FIGURES,
  ...statTables(sheets),
  scale: () => SCALE,
  gauges: (sheet, rules) => [
    healthGauge('Health', maxHealth(sheet)),
    ...ammoGauges(sheet.weapons, (gun) => ammoCapacity(gun, rules)),
  ],
  newFight: (fight) => fight,
  terrainCover,
  newUnit: (unit, fight) => ({
    ...unit,
    target: null,
    rank: unit.id,
    damage: 0,
    spent: unit.sheet.weapons.map(() => 0),
    jammed: [],
    held: unit.sheet.weapons.length > 0 ? 0 : null,
    lost: null,
    used: 0,
    exposed: 0,
    coverSpent: 0,
    ...terrainCover(unitGroup(fight, unit)),
    prone: false,
    incapacitated: false,
    grappling: null,
    aim: 0,
    bonus: 0,
    called: false,
  }),
  isOut,
  settle(fight, unit) {
    // An edit may have given guns, or taken them away.
    const { length } = unit.sheet.weapons
    if (unit.lost !== null && unit.lost >= length) unit.lost = null
    if (unit.held === null ? unit.lost === null : unit.held >= length)
      unit.held = length > 0 ? 0 : null
    if (!isUp(game, unit)) release(fight, unit)
    order.settle(fight, unit)
  },
}
