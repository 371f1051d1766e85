import { poolText } from '../../../dice/notation'
import { unitName } from '../../../fight/combatants'
import { endingText } from '../../../fight/effects'
import type { Effect } from '../../../fight/schema'
import { chip } from '../../../fight/view/figures'
import { compact } from '../../../fight/view/flows'
import { counted } from '../../../words'
import type { Command } from '../fight/commands'
import { EFFECT } from '../fight/effects'
import { runRound } from '../fight/movement/flight'
import type { Fight, Group, Unit } from '../fight/schema'
import { flightText } from '../sheet/write-stat-line'
import { askNumber, choose, option, type Chip } from './shorthands'

/** What an effect is called and what it does, whenever it may end. */
function describeEffect(fight: Fight, { kind, value, source, ends }: Effect): Chip | undefined {
  switch (kind) {
    case EFFECT.closing:
      return chip('Closing', 'Dodge or Drive is halved', 'bad', 'closing')
    case EFFECT.cover: {
      const cover = chip(`Cover +${value}`, 'Half at Close range and none at Intimate', 'good')
      return { ...cover, onField: 'ground' }
    }
    case EFFECT.coverFire: {
      const text = `${unitName(fight, source)}’s cover fire adds to defence`
      return chip(`Covered +${value}`, text, 'good', 'coverFire')
    }
    case EFFECT.combo:
      return chip(`Combo +${value}`, `Payload dice on each hit in round ${ends.round}`, 'good')
    case EFFECT.guarded:
      return chip('Took a hit', 'Cannot take another for an ally', 'plain', 'takeTheHit')
    case EFFECT.collected:
      return chip('Stays put', 'Has picked up gear, and so does not move', 'plain')
    case EFFECT.noAttack:
      return chip('No attack', 'The attack has been given up', 'bad')
    default:
      return undefined
  }
}

function effectChip(fight: Fight, { id }: Unit, effect: Effect): Chip | undefined {
  const described = describeEffect(fight, effect)
  if (!described) return undefined
  const end = option('End it now', { type: 'endEffect', unit: id, kind: effect.kind })
  return {
    ...described,
    until: `to R${effect.ends.round}`,
    text: `${described.text}, ${endingText(fight, effect.ends)}`,
    edit: () => choose(described.label, [end]),
  }
}

export function dropLabel(fight: Fight, { speed, lands }: NonNullable<Group['drop']>): string {
  return `Drop ${Math.min(speed, speed - (lands - fight.round) + 1)}/${speed}`
}

export function runLabel(fight: Fight, group: Group): string {
  if (!group.flight || !group.run) return 'In the sky'
  return `${group.flight.pattern === 'strafe' ? 'Strafe' : 'Hover'} ${runRound(fight, group)}/${group.flight.length}`
}

export function airChips(fight: Fight, group: Group): Chip[] {
  if (group.drop?.lands) {
    const text = `At Medium range to all, with no moves or cover, until the start of round ${group.drop.lands}`
    return [{ ...chip(dropLabel(fight, group.drop), text, 'plain'), onField: 'air' }]
  }
  return group.flight
    ? [{ ...chip(runLabel(fight, group), flightText(group.flight), 'plain'), onField: 'air' }]
    : []
}

function stateChip(unit: Unit): Chip | undefined {
  if (unit.lingers)
    return chip('Last shot', 'Dropped in a tie, and still has this turn', 'bad', 'ties')
  if (unit.state === 'down') return chip('Dying', 'Down until healed', 'bad', 'dying')
  if (unit.state === 'fled') return chip('Fled', 'Has left the fight', 'plain')
  if (unit.state === 'up') return undefined
  if (unit.perks.immortal > 0)
    return chip('Dead, for now', 'Immortal: returns when the GM allows', 'bad')
  return chip(unit.chassis ? 'Destroyed' : 'Dead', 'Out of the fight', 'bad')
}

function fireChip({ id }: Unit, { dice, die }: NonNullable<Unit['fire']>): Chip {
  const label = `Fire ${poolText(dice, die)}`
  const text = 'Burns at the start of each round with half as many dice, until none are left'
  const setDice = (fireDice: number): Command => ({ type: 'edit', units: [id], edit: { fireDice } })
  const edit = () => askNumber(`${label}: how many dice (0 puts it out)`, setDice)
  return { ...chip(label, text, 'bad', 'fire'), edit }
}

export function unitChips(fight: Fight, unit: Unit): Chip[] {
  if (unit.state === 'dead' || unit.state === 'fled') return compact([stateChip(unit)])
  return compact<Chip>([
    stateChip(unit),
    unit.fire && fireChip(unit, unit.fire),
    unit.pinned > 0 &&
      chip('In the wreck', `No dodge until free, in ${counted(unit.pinned, 'more move')}`, 'bad'),
    ...unit.effects.map((effect) => effectChip(fight, unit, effect)),
    unit.protected &&
      chip('Protected', 'A protected target has no turn, and gets no Friend Points', 'plain'),
    unit.notes !== '' && { label: 'Note', text: unit.notes, tone: 'plain' },
  ])
}
