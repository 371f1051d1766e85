import type { GameWithSheets } from '../../definition/sheets'
import { ammoGauges } from '../../fight/gauges'
import type { Group } from '../../fight/schema'
import { statTables } from '../../fight/stat-tables'
import { unitGroup } from '../../fight/units'
import { advance, seat } from './fight/order'
import { CLEAR, sightPenaltiesIn } from './fight/sight'
import { FIGURES, isOut, LEAST_AUTO_SHOTS, type Fight } from './fight/state'
import { gunFigures } from './guns'
import { RULINGS } from './rulings'
import { sheets } from './sheet'
import { chosenTier } from './tiers'
import { DEAD, MATERIALS, MORTAL, SOLID, TOTAL } from './words'

/** From terrain such as `Parked car (light), +2 cover` or `Hedge, +3 concealment`. */
function terrainCover({ terrain: { name, cover } }: Group) {
  const material = MATERIALS.findIndex(({ id }) => name.toLowerCase().includes(`(${id})`))
  const concealment = Number(/(\d) concealment/i.exec(name)?.[1] ?? 0)
  return {
    cover: Math.min(cover, TOTAL),
    material: material < 0 ? SOLID : material,
    concealment: Math.min(concealment, TOTAL),
  }
}

export const game: GameWithSheets<Fight> = {
  id: 'tarafore',
  rulings: RULINGS,
  figures: FIGURES,
  ...statTables(sheets),
  scale: (rules) => chosenTier(rules).scale,
  prepsInUnits: true,
  conditions: {
    list: sightPenaltiesIn,
    set: (fight, id, value) => Object.assign(fight.sight, { [id]: value }),
  },
  gauges: (sheet, rules) => [
    {
      // The steps that are left: unhurt, lightly wounded, seriously wounded, out.
      label: 'Health',
      max: MORTAL,
      refreshes: true,
      get: (unit) => Math.max(0, MORTAL - unit.wound),
      set(unit, value) {
        if (value > 0 || unit.wound < MORTAL) unit.wound = MORTAL - value
      },
    },
    ...ammoGauges(sheet.weapons, (gun) => gunFigures(gun, rules).holds),
  ],
  newFight: (fight) => ({ ...fight, turns: [], sight: { ...CLEAR }, blow: null, zones: [] }),
  terrainCover,
  newUnit: (unit, fight) => ({
    ...unit,
    target: null,
    ...terrainCover(unitGroup(fight, unit)),
    turn: null,
    delays: [],
    wound: 0,
    dazed: false,
    stunned: false,
    unconscious: false,
    held:
      unit.sheet.weapons.length === 0 || (unit.sheet.holstered && chosenTier(fight.rules).handling)
        ? null
        : 0,
    spent: unit.sheet.weapons.map(() => 0),
    swung: [],
    resists: 'prowess',
    mode: null,
    autoShots: LEAST_AUTO_SHOTS,
    stance: null,
    aim: 0,
    bonus: 0,
    harder: 0,
  }),
  isOut,
  death: { isDead: (unit) => unit.wound === DEAD, kill: (unit) => (unit.wound = DEAD) },
  settle(fight, unit, ctx) {
    if (unit.held !== null && unit.held >= unit.sheet.weapons.length) unit.held = null
    if (unit.presence === 'removed' && fight.blow?.target === unit.id) fight.blow = null
    seat(fight, unit, ctx)
    advance(fight, ctx, unit.id)
  },
  settleRules: (fight, ctx) => advance(fight, ctx),
}
