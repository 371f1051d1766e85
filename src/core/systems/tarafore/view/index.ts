import { currentActor } from '../../../fight/actors'
import { unitAt } from '../../../fight/units'
import { rangeGrid } from '../../../fight/view/range-grid'
import { viewFromSheets } from '../../../fight/view/sheet-view'
import { at } from '../../../lookup'
import { percent } from '../../../odds/format'
import { planOdds } from '../chances'
import type { Command } from '../engine'
import { planClub, planShot } from '../fight/plan'
import { heldGun, type Fight, type Unit, type Zone } from '../fight/state'
import { isHeldUp, owingZone } from '../fight/zones'
import { game } from '../game'
import { chosenTier } from '../tiers'
import { endTurnOption } from './attack-lines'
import { openCard, roundQuestion, turnCard } from './card'
import { sightItems } from './ground'
import { actionMenu, KEYS, menu, rowMenu } from './menu'
import { row } from './row'
import { zoneItems } from './zones'

function odds(fight: Fight, actor: Unit, target: Unit, zone?: Zone) {
  const gun = heldGun(actor)
  const plan = gun ? planShot(fight, actor, gun, target, zone) : planClub(fight, actor, target)
  const { hitChance, landChance, dropChance } = planOdds(fight, plan, target)
  const past = plan.absorbs > 0 ? ` · ${percent(landChance)} past cover` : ''
  return {
    short: percent(landChance),
    text: `${percent(hitChance)} to hit${past} · ${percent(dropChance)} to drop`,
  }
}

export const view = viewFromSheets<Fight, Command>(game, {
  keys: KEYS,
  turnKeys: ['A', 'W', 'L', 'F', 'Z', 'K', '<', '>', 'Space'],
  columns: ['Initiative', 'Str', 'Health', 'Weapon'],
  row,
  actor: (fight) => (isHeldUp(fight) ? undefined : currentActor(fight)),
  pass: endTurnOption,
  heading: ({ fight }) => ({ subtitle: `${chosenTier(fight.rules).name} tier` }),
  openCard,
  turnCard,
  roundQuestion,
  actionMenu,
  menu,
  rowMenu,
  attackOdds: ({ fight, actor, target }, place) =>
    place === 'card' || heldGun(actor) ? odds(fight, actor, target) : undefined,
  openOdds(fight, row) {
    const zone = fight.blow || row !== undefined ? undefined : owingZone(fight)
    return zone && odds(fight, unitAt(fight, zone.unit), unitAt(fight, at(zone.owed, 0)), zone)
  },
  tray: (fight) => [...zoneItems(fight), ...sightItems(fight)],
  grid(fight) {
    const grid = rangeGrid(game, fight)
    if (!chosenTier(fight.rules).opposed) return grid
    // The Lowest tier has no names for its ranges, so a cell is only its yards.
    return {
      ...grid,
      cell(row, column) {
        const cell = grid.cell(row, column)
        return { ...cell, letter: cell.letter.replace(/^\D+/, '') }
      },
    }
  },
})
