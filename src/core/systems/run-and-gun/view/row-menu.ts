import { readRoll } from '../../../dice/notation'
import { unitLabel } from '../../../fight/combatants'
import type { Id } from '../../../fight/schema'
import { isSection } from '../../../fight/vehicles/sections'
import { chosenWeapon } from '../fight/attack/arms'
import { fillTargets, resolveAim } from '../fight/attack/targets'
import type { Command } from '../fight/commands'
import { tablesFor } from '../fight/loot/tables'
import { currentActor } from '../fight/rounds/turn'
import type { Fight, Unit } from '../fight/schema'
import { isTargetable, isUp, squadMembers, unitAt, unitGroup, unitIds } from '../fight/units'
import { boardFlow } from './actions'
import { askRoll, menuItem, personAt, pickAnyone, run } from './shorthands'
import type { MaybeMenuItem, MenuItem } from './shorthands'
import { carriers, rollOnTable } from './table-flows'

/** The aim of the current actor at a unit, with as many of its squad as the weapon reaches. */
function aimAt(fight: Fight, actor: Unit, target: Unit): Command & { type: 'aim' } {
  const { weapon } = resolveAim(fight, actor, { targets: [target.id] })
  const targets = fillTargets(fight, actor, chosenWeapon(fight, actor, weapon), target)
  return { type: 'aim', unit: actor.id, weapon, targets }
}

/** A badge takes aim at an enemy. On anyone else, or in an open step, it only selects. */
export function aimOnBadge(fight: Fight, id: Id) {
  const actor = fight.pending.length === 0 ? currentActor(fight) : undefined
  const unit = unitAt(fight, id)
  return actor && actor.side !== unit.side && isTargetable(fight, unit)
    ? aimAt(fight, actor, unit)
    : undefined
}

function itemMenu(fight: Fight, unit: Unit): MenuItem[] {
  return unit.items.flatMap((item, index) => {
    if (item.use !== 'healing' && item.use !== 'ammo') return []
    const use = (on: Id) => (total?: number) =>
      run({ type: 'useItem', unit: unit.id, item: index, on, total })
    const next = (on: Id) =>
      item.use === 'healing' ? askRoll(item.name, readRoll(item.heals), use(on)) : use(on)()
    const ask = () => pickAnyone(`${item.name}, on whom`, carriers(fight, unit), next)
    return menuItem(`Use ${item.name}`, ask)
  })
}

export function rowMenu(fight: Fight, unit: Unit): MaybeMenuItem[] {
  const { id, group, state } = unit
  const present = unit.presence === 'present'
  const idle = fight.pending.length === 0 && fight.round > 0
  const actor = idle ? currentActor(fight) : undefined
  const terrains = tablesFor(fight, 'terrain')
  const rollTerrain = () =>
    rollOnTable(terrains, (table) => ({ type: 'rollTerrain', group, table }))
  const canBoard = unit.squad === null && !isSection(fight, unit)
  const setState = (label: string, to: Unit['state'], units = [unit]) =>
    menuItem(label, { type: 'setState', units: unitIds(units), state: to })
  const isImmortal = unit.perks.immortal > 0 && state === 'dead'
  return [
    present && unitGroup(fight, unit).drop && menuItem('Land now', { type: 'landNow', group }),
    idle && present && menuItem('Act now', { type: 'actNow', unit: personAt(fight, id).id }),
    actor &&
      actor !== unit &&
      menuItem(`Aim at, with ${unitLabel(actor)}`, () => run(aimAt(fight, actor, unit))),
    ...itemMenu(fight, unit),
    canBoard && menuItem('Put in a vehicle', () => boardFlow(fight, unit, true)),
    idle && unit.ride !== null && menuItem('Take out of the vehicle', { type: 'leave', unit: id }),
    terrains.length > 0 && menuItem('Roll the terrain', rollTerrain),
    state === 'up'
      ? setState('Mark as fled', 'fled', squadMembers(fight, unit).filter(isUp))
      : setState(isImmortal ? 'Return, as an Immortal' : 'Bring back into the fight', 'up'),
    state !== 'dead' &&
      setState(unit.chassis ? 'Mark as destroyed' : `Mark ${unitLabel(unit)} as dead`, 'dead'),
  ]
}
