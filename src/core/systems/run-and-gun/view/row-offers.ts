import { readRoll } from '../../../dice/notation'
import { labelOf } from '../../../encounter/combatants'
import type { Id } from '../../../encounter/schema'
import type { Ask } from '../../../encounter/view'
import { isSection, sectionsIn } from '../../../fight/sections'
import { BAND_NAMES, BANDS } from '../bands'
import { weaponOf } from '../fight/arms'
import type { Command } from '../fight/commands'
import { groupName } from '../fight/groups'
import { foesOf, rangeBetween } from '../fight/range'
import type { Fight, Group, Unit } from '../fight/schema'
import { tablesFor } from '../fight/tables'
import { aimOf, fillTargets } from '../fight/targets'
import { currentActor } from '../fight/turn'
import {
  groupAt,
  groupOf,
  hpOf,
  isStanding,
  isTargetable,
  isUp,
  maxHp,
  squadOf,
  unitAt,
} from '../fight/units'
import { boardFlow } from './actions'
import { editForm, giveForm, terrainForm } from './forms'
import { personAt, pickGroup } from './picks'
import { carriers, chooseTable } from './table-flows'
import {
  askNumber,
  askRoll,
  choose,
  option,
  pick,
  run,
  type Flow,
  type MaybeOffer,
  type Offer,
} from './types'

/** The aim of the current actor at a unit, with as many of its squad as the weapon reaches. */
function aimAt(fight: Fight, actor: Unit, target: Unit): Command & { type: 'aim' } {
  const { weapon } = aimOf(fight, actor, { targets: [target.id] })
  return {
    type: 'aim',
    unit: actor.id,
    weapon,
    targets: fillTargets(fight, actor, weaponOf(fight, actor, weapon), target),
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

export function adjust(fight: Fight, id: Id): Ask<Command> {
  const unit = unitAt(fight, id)
  const hp = hpOf(fight, unit)
  return askNumber(
    `${labelOf(unit)}: − damages, + heals`,
    (amount) => ({ type: 'adjustHp', unit: id, amount }),
    (amount) => `${hp} → ${Math.max(0, Math.min(maxHp(fight, unit), hp + amount))}`,
  )
}

export function rangeFlow(fight: Fight, group: Group, other: Group): Flow {
  const now = rangeBetween(fight, group, other)
  const options = BANDS.map((band) =>
    option(
      BAND_NAMES[band],
      { type: 'setRange', group: group.id, other: other.id, band },
      band === now ? 'now' : undefined,
    ),
  )
  return choose(`${groupName(fight, group)} to ${groupName(fight, other)}`, options)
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

function groupOffers(fight: Fight, unit: Unit, squad: Unit[]): MaybeOffer[] {
  const group = groupOf(fight, unit)
  const ids = squad.map(({ id }) => id)
  const terrains = tablesFor(fight, 'terrain')
  const movable = !isSection(fight, unit)
  const allies = () =>
    fight.groups.filter(
      (other) => other.side === unit.side && other !== group && isStanding(fight, other),
    )
  const standing = squad.filter(isUp).map(({ id }) => id)
  return [
    {
      label: 'Set the range to',
      flow: () =>
        pickGroup(fight, 'The range to', foesOf(fight, group), (other) =>
          rangeFlow(fight, group, groupAt(fight, other)),
        ),
    },
    { label: 'Set the terrain', flow: () => terrainForm(group, groupName(fight, group)) },
    terrains.length > 0 && {
      label: 'Roll the terrain',
      flow: () =>
        chooseTable(terrains, ({ id, name, dice }) =>
          askRoll(name, readRoll(dice), (total) =>
            run({ type: 'rollTerrain', group: group.id, table: id, total }),
          ),
        ),
    },
    movable &&
      group.members.length > squad.length && {
        label: 'Split off from the group',
        flow: () => run({ type: 'regroup', units: ids, group: null }),
      },
    standing.length > 1 && {
      label: 'Split the squad',
      flow: () =>
        askNumber(`How many of the ${standing.length} split off`, (count) => ({
          type: 'regroup',
          units: standing.slice(-Math.max(1, count)),
          group: null,
        })),
    },
    movable && {
      label: 'Join another group',
      flow: () =>
        pickGroup(fight, 'Join', allies(), (other) =>
          run({ type: 'regroup', units: ids, group: other }),
        ),
    },
  ]
}

export function rowOffers(fight: Fight, id: Id): Offer[] {
  const unit = unitAt(fight, id)
  const squad = squadOf(fight, unit)
  const units = squad.map((member) => member.id)
  const group = groupOf(fight, unit)
  const sections = group.fails ? sectionsIn(fight, group).map((section) => section.id) : []
  const idle = fight.pending.length === 0 && fight.round > 0
  const actor = idle ? currentActor(fight) : undefined
  const command = (label: string, made: Command): Offer => ({ label, flow: () => run(made) })
  const offers: MaybeOffer[] = [
    {
      label: 'Edit or rename',
      key: '=',
      flow: () => editForm(fight, [unit, ...squad.filter((member) => member !== unit)]),
    },
    { label: 'Damage or heal', flow: () => adjust(fight, id) },
    unit.presence === 'waiting' && command('Bring in now', { type: 'bringIn', group: unit.group }),
    unit.presence === 'present' &&
      group.drop &&
      command('Land now', { type: 'bringIn', group: unit.group }),
    idle &&
      unit.presence === 'present' &&
      command('Act now', { type: 'actNow', unit: personAt(fight, id).id }),
    actor &&
      actor !== unit && {
        label: `Aim at, with ${labelOf(actor)}`,
        flow: () => run(aimAt(fight, actor, unit)),
      },
    ...itemOffers(fight, unit),
    { label: 'Give gear', flow: () => giveForm(unit) },
    command(unit.hidden ? 'Reveal' : 'Hide', {
      type: 'edit',
      units,
      edit: { hidden: !unit.hidden },
    }),
    group.fails &&
      command(`${unit.hidden ? 'Reveal' : 'Hide'} all of ${group.name}`, {
        type: 'edit',
        units: group.members,
        edit: { hidden: !unit.hidden },
      }),
    command('Duplicate', { type: 'duplicate', unit: id }),
    unit.squad === null &&
      !isSection(fight, unit) && {
        label: 'Put in a vehicle',
        flow: () => boardFlow(fight, unit, true),
      },
    idle && unit.ride !== null && command('Take out of the vehicle', { type: 'leave', unit: id }),
    ...groupOffers(fight, unit, squad),
    unit.state !== 'up' &&
      command(
        unit.perks.immortal > 0 && unit.state === 'dead'
          ? 'Return, as an Immortal'
          : 'Bring back into the fight',
        { type: 'setState', units: [id], state: 'up' },
      ),
    unit.state === 'up' &&
      command('Mark as fled', {
        type: 'setState',
        units: squad.filter(isUp).map((member) => member.id),
        state: 'fled',
      }),
    unit.state !== 'dead' &&
      command(unit.chassis ? 'Mark as destroyed' : `Mark ${labelOf(unit)} as dead`, {
        type: 'setState',
        units: [id],
        state: 'dead',
      }),
    squad.length > 1 && command(`Remove ${labelOf(unit)}`, { type: 'remove', units: [id] }),
    command(squad.length > 1 ? 'Remove the squad' : 'Remove', { type: 'remove', units }),
    group.fails && command(`Remove all of ${group.name}`, { type: 'remove', units: sections }),
  ]
  return offers.filter((offer) => !!offer)
}
