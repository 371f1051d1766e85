import { readRoll } from '../../../dice/notation'
import { unitLabel } from '../../../fight/combatants'
import type { Id } from '../../../fight/schema'
import { isSection } from '../../../fight/vehicles/sections'
import { chosenWeapon } from '../fight/attack/arms'
import { resolveAim, fillTargets } from '../fight/attack/targets'
import type { Command } from '../fight/commands'
import { tablesFor } from '../fight/loot/tables'
import { currentActor } from '../fight/rounds/turn'
import type { Fight, Unit } from '../fight/schema'
import { unitGroup, isTargetable, isUp, squadMembers, unitAt } from '../fight/units'
import { boardFlow } from './actions'
import { giveForm } from './forms'
import { personAt } from './picks'
import { carriers, chooseTable } from './table-flows'
import { askRoll, pick, run, type MaybeOffer, type Offer, offer } from './types'

/** The aim of the current actor at a unit, with as many of its squad as the weapon reaches. */
function aimAt(fight: Fight, actor: Unit, target: Unit): Command & { type: 'aim' } {
  const { weapon } = resolveAim(fight, actor, { targets: [target.id] })
  return {
    type: 'aim',
    unit: actor.id,
    weapon,
    targets: fillTargets(fight, actor, chosenWeapon(fight, actor, weapon), target),
  }
}

/** A badge takes aim at an enemy. On anyone else, or in an open step, it only selects. */
export function target(fight: Fight, id: Id): Command | undefined {
  const actor = fight.pending.length === 0 ? currentActor(fight) : undefined
  const unit = unitAt(fight, id)
  return actor && actor.side !== unit.side && isTargetable(fight, unit)
    ? aimAt(fight, actor, unit)
    : undefined
}

function itemOffers(fight: Fight, unit: Unit): Offer[] {
  return unit.items.flatMap((item, index) => {
    if (item.use !== 'healing' && item.use !== 'ammo') return []
    const use = (on: Id) => (total?: number) =>
      run({ type: 'useItem', unit: unit.id, item: index, on, total })
    const next = (on: Id) =>
      item.use === 'healing' ? askRoll(item.name, readRoll(item.heals), use(on)) : use(on)()
    return {
      label: `Use ${item.name}`,
      flow: () => pick(`${item.name}, on whom`, carriers(fight, unit), next, { anyone: true }),
    }
  })
}

function terrainRoll(fight: Fight, group: Id): MaybeOffer {
  const terrains = tablesFor(fight, 'terrain')
  const flow = () =>
    chooseTable(terrains, ({ id, name, dice }) =>
      askRoll(name, readRoll(dice), (total) =>
        run({ type: 'rollTerrain', group, table: id, total }),
      ),
    )
  return terrains.length > 0 && { label: 'Roll the terrain', flow }
}

export function rowOffers(fight: Fight, id: Id): MaybeOffer[] {
  const unit = unitAt(fight, id)
  const squad = squadMembers(fight, unit)
  const group = unitGroup(fight, unit)
  const idle = fight.pending.length === 0 && fight.round > 0
  const actor = idle ? currentActor(fight) : undefined
  return [
    unit.presence === 'present' &&
      group.drop &&
      offer('Land now', { type: 'landNow', group: unit.group }),
    idle &&
      unit.presence === 'present' &&
      offer('Act now', { type: 'actNow', unit: personAt(fight, id).id }),
    actor &&
      actor !== unit && {
        label: `Aim at, with ${unitLabel(actor)}`,
        flow: () => run(aimAt(fight, actor, unit)),
      },
    ...itemOffers(fight, unit),
    { label: 'Give gear', flow: () => giveForm(unit) },
    unit.squad === null &&
      !isSection(fight, unit) && {
        label: 'Put in a vehicle',
        flow: () => boardFlow(fight, unit, true),
      },
    idle && unit.ride !== null && offer('Take out of the vehicle', { type: 'leave', unit: id }),
    terrainRoll(fight, group.id),
    unit.state !== 'up' &&
      offer(
        unit.perks.immortal > 0 && unit.state === 'dead'
          ? 'Return, as an Immortal'
          : 'Bring back into the fight',
        { type: 'setState', units: [id], state: 'up' },
      ),
    unit.state === 'up' &&
      offer('Mark as fled', {
        type: 'setState',
        units: squad.filter(isUp).map((member) => member.id),
        state: 'fled',
      }),
    unit.state !== 'dead' &&
      offer(unit.chassis ? 'Mark as destroyed' : `Mark ${unitLabel(unit)} as dead`, {
        type: 'setState',
        units: [id],
        state: 'dead',
      }),
  ]
}
