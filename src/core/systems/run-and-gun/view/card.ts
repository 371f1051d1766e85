import type { Armory } from '../../../definition/vocabulary'
import { unitLabel } from '../../../fight/combatants'
import { pickGroup } from '../../../fight/gm/gm-menu'
import { BAND_NAMES, CLOSE, INTIMATE, MEDIUM, type Band } from '../bands'
import { objectionToAid } from '../fight/attack/points'
import { dieInUse, finalDefence, PLAIN_THREAT } from '../fight/defence/defence'
import { dieOwed, nextToRoll } from '../fight/defence/dodge'
import { groupName } from '../fight/movement/groups'
import { groundFoes } from '../fight/movement/range'
import { overflowDamage } from '../fight/movement/vehicles'
import { topStep } from '../fight/rounds/pending'
import type { Fight, Step, Unit } from '../fight/schema'
import { currentHp, finalArmor, groupAt, outerBody, unitAt } from '../fight/units'
import { game } from '../game'
import { SURVIVABILITIES } from '../sheet/vehicles'
import { attackCard } from './attack-card'
import { askDice, choose, option, pick, run, type Card } from './shorthands'
import { tableCard } from './table-flows'
import { turnCard } from './turn-card'

function dodgeCard(fight: Fight, step: Step<'dodge'>): Card {
  const unit = nextToRoll(fight, step) as Unit
  const body = outerBody(fight, unit)
  const left = step.units.filter((id) => dieOwed(fight, unitAt(fight, id)) > 0).length
  const what = `${unitLabel(unit)}’s ${dieInUse(body, unit)} die`
  const die = { count: 1, sides: dieOwed(fight, unit) }
  const preview = (face: number) =>
    `defence ${finalDefence(fight, body, undefined, PLAIN_THREAT, face)}`
  return {
    title: 'Dodge dice',
    subtitle: `${left} to roll. Type what the player calls out, or press Enter.`,
    actor: unit.id,
    ask: askDice(what, die, { type: 'dodgeDie' }, { preview }),
  }
}

function landingCard(fight: Fight, step: Step<'land'>): Card {
  const group = groupAt(fight, step.group)
  const below = groundFoes(fight, group)
  const beside = (band: Band) => {
    const landNear = (near: number) => run({ type: 'land', near, band })
    const next = () =>
      below.length === 1 && below[0]
        ? landNear(below[0].id)
        : pickGroup(game, fight, 'Beside whom', below, landNear)
    return below.length > 0 && option(`At ${BAND_NAMES[band]} range`, next)
  }
  return {
    title: `${groupName(fight, group)}: landing`,
    subtitle: 'The range is fixed before this round’s order.',
    actor: group.members[0],
    ask: choose('Where', [
      option('At Medium range to all', { type: 'land', near: null, band: MEDIUM }),
      beside(CLOSE),
      beside(INTIMATE),
    ]),
  }
}

function wreckCard(fight: Fight, step: Step<'wreck'>): Card {
  const unit = unitAt(fight, step.occupant)
  const vehicle = unitAt(fight, step.vehicle)
  const kind = vehicle.chassis?.survivability ?? 'stable'
  const friends = fight.units.filter((friend) => friend.fp > 0 && !objectionToAid(friend, unit))
  const cost = 'Costs their next attack too'
  const climbOut = { type: 'escape', how: 'climb-out' } as const
  const pickFriend = () =>
    pick('Whose FP', friends, (friend) => run({ type: 'escape', how: 'fp', friend }))
  const damage = overflowDamage(fight, step)
  const hp = currentHp(fight, unit)
  const options = {
    'quick-escape': [
      option('Step out unharmed', climbOut),
      option('Stay, and die with it', { type: 'escape', how: 'none' }),
    ],
    stable: [
      option('Take the damage', climbOut),
      option('Take it, with the wreck as cover', { type: 'escape', how: 'into-cover' }),
    ],
    deathtrap: [
      unit.bp > 0 && option('Spend a BP', { type: 'escape', how: 'bp' }, cost),
      friends.length > 0 && option('An ally spends an FP', pickFriend, cost),
      option('Die with it', { type: 'escape', how: 'none' }),
      option('Get out, by the GM’s leave', climbOut),
    ],
  }
  const sum = `overflow ${step.overflow} − armor ${finalArmor(fight, unit)} = ${damage} damage, ${hp} → ${Math.max(0, hp - damage)}`
  return {
    title: `${unitLabel(vehicle)} is wrecked`,
    subtitle: `${SURVIVABILITIES[kind].name}. ${SURVIVABILITIES[kind].text}`,
    actor: unit.id,
    lines: kind === 'stable' ? [{ label: unitLabel(unit), terms: [sum] }] : [],
    ask: choose(`${unitLabel(unit)} is inside`, options[kind]),
  }
}

export function card(fight: Fight, armory: Armory = []): Card {
  const step = topStep(fight)
  switch (step?.kind) {
    case 'attack':
      return attackCard(fight, step)
    case 'dodge':
      return dodgeCard(fight, step)
    case 'land':
      return landingCard(fight, step)
    case 'wreck':
      return wreckCard(fight, step)
    case 'table':
      return tableCard(fight, step)
    // A move and a change of round never wait by themselves.
    case 'move':
    case 'round':
    case undefined:
      return turnCard(fight, armory)
  }
}
