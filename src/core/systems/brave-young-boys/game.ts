import type { GameWithSheets } from '../../definition/sheets'
import { isUp } from '../../fight/actors'
import { ammoGauges, healthGauge } from '../../fight/gauges'
import type { Group } from '../../fight/schema'
import { statTables } from '../../fight/stat-tables'
import { unitGroup } from '../../fight/units'
import { noticeWounds } from './fight/harm'
import { forgetOnlookers } from './fight/onlookers'
import { advance, seat } from './fight/order'
import { checkBreak, encounter } from './fight/points'
import { FIGURES, isOut, MOST_COVER, type Fight } from './fight/state'
import { rangeScale } from './ranges'
import { RULINGS } from './rulings'
import { maxHealth, sheets, type Sheet } from './sheet'
import { ammoCapacity, isGun } from './weapons'

function firstGun({ weapons }: Sheet): number | null {
  const slot = weapons.findIndex(isGun)
  return slot < 0 ? null : slot
}

const terrainCover = ({ terrain }: Group) => ({ cover: Math.min(MOST_COVER, terrain.cover) })

export const game: GameWithSheets<Fight> = {
  id: 'brave-young-boys',
  rulings: RULINGS,
  figures: FIGURES,
  ...statTables(sheets),
  scale: rangeScale,
  gauges: (sheet) => [
    healthGauge('Health', maxHealth(sheet)),
    ...ammoGauges(sheet.weapons, ammoCapacity).filter(({ max }) => max > 0),
  ],
  newFight: (fight) => ({ ...fight, turns: [], met: { party: [], enemy: [] }, pending: null }),
  terrainCover,
  newUnit: (unit, fight) => ({
    ...unit,
    target: null,
    damage: 0,
    step: null,
    raised: [],
    had: [],
    apart: false,
    broken: null,
    initiative: 0,
    seated: 0,
    aiming: false,
    ...terrainCover(unitGroup(fight, unit)),
    held: firstGun(unit.sheet),
    spent: unit.sheet.weapons.map(() => 0),
    freeHands: 0,
    freeCover: 0,
    attacked: [],
    called: [],
    byHand: { dice: 0, damage: 0, armor: 0, limit: 0 },
  }),
  isOut,
  death: { isDead: isOut, kill: (unit) => (unit.damage = maxHealth(unit.sheet)) },
  settle(fight, unit, ctx) {
    forgetOnlookers(fight)
    const held = unit.held === null ? undefined : unit.sheet.weapons[unit.held]
    if (!held || !isGun(held)) unit.held = firstGun(unit.sheet)
    if (unit.sheet.type !== 'named') unit.raised = []
    if (fight.round === 0) return
    if (fight.pending?.target === unit.id && !isUp(game, unit)) fight.pending = null
    noticeWounds(fight, unit, ctx)
    encounter(fight, unit, ctx)
    checkBreak(fight, unit, ctx)
    seat(fight, unit, ctx)
    advance(fight)
  },
}
