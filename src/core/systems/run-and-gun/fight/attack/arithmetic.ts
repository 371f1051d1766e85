/** An attack's numbers as labelled parts, for the card and the log. */
import { poolText, rollFromPools, rollText, type Roll } from '../../../../dice/notation'
import { part, sumParts, type Part } from '../../../../fight/parts'
import { at } from '../../../../lookup'
import type { Attack, Fight, Shot, Strike } from '../schema'
import { unitAt } from '../units'
import { IMPROVISED } from './arms'
import { armorSetter, attackTotal, diceBeforeGuards, type Blow } from './measure'
import { armorAgainst, attackBonus, defenceAgainst, skillDie, weaponOfShot } from './plan'

/** The dice that are rolled for a shot. */
export function shotDice(fight: Fight, shot: Shot): Roll {
  const weapon = weaponOfShot(fight, shot)
  const skill = { count: 1, sides: skillDie(unitAt(fight, shot.attacker), weapon) }
  return shot.stationary === 'all'
    ? rollFromPools(skill)
    : rollFromPools(skill, { count: 1, sides: weapon.attackDie })
}

/** Adds what the GM has overwritten, so that the parts still sum to the number shown. */
function withEdit(parts: Part[], shown: number): Part[] {
  part(parts, 'GM', shown - sumParts(parts))
  return parts
}

export function attackParts(fight: Fight, attack: Attack, strike: Strike): Part[] {
  const shot = at(attack.shots, strike.shot)
  const ruling = shot.slot === IMPROVISED ? 'improvised' : undefined
  const parts: Part[] = [{ label: rollText(shotDice(fight, shot)), value: shot.roll ?? 0, ruling }]
  attackBonus(fight, shot, unitAt(fight, strike.target), parts)
  return withEdit(parts, attackTotal(shot, strike))
}

export function defenceParts(fight: Fight, attack: Attack, strike: Strike): Part[] {
  const parts: Part[] = []
  defenceAgainst(fight, at(attack.shots, strike.shot), unitAt(fight, strike.target), parts)
  return withEdit(parts, strike.defence)
}

export function diceParts(attack: Attack, strike: Strike): Part[] {
  const parts: Part[] = []
  if (strike.guard) {
    const spared = strike.hits > 0 ? strike.guard.spared : 0
    part(parts, 'taken', strike.hits + spared, 'takeTheHit')
    part(parts, 'Bodyguard', -spared)
  } else if (strike.hits > 0) {
    part(parts, 'hits', strike.hits)
    part(parts, 'Combo Killer', strike.extra)
    if (strike.edits?.dice !== undefined) withEdit(parts, strike.edits.dice)
    if (attack.strikes.some(({ guard }) => guard && attack.strikes[guard.source] === strike))
      part(parts, 'taken by a protector', strike.dice - diceBeforeGuards(strike), 'takeTheHit')
  }
  return withEdit(parts, strike.dice)
}

export function payloadParts(blow: Blow): Part[] {
  const parts: Part[] = []
  for (const { dice, die, payload, friendPoints } of blow) {
    const label = `${poolText(dice, die)}${payload === null ? ' at the least' : ''}`
    parts.push({ label, value: payload ?? dice })
    part(parts, 'FP', friendPoints)
  }
  return parts
}

export function armorParts(fight: Fight, attack: Attack, blow: Blow): Part[] {
  const setter = armorSetter(blow)
  const parts: Part[] = []
  const armor = armorAgainst(fight, setter, unitAt(fight, setter.target), parts)
  if (attack.cause === 'fire' && armor > 0) {
    if (fight.rules.fire === 'no-armor') part(parts, 'ignored by fire', -armor, 'fire')
    else parts.push({ label: 'against fire', value: 0, ruling: 'fire' })
  }
  if (blow.length > 1 && armor > 0)
    parts.push({ label: 'once for all', value: 0, ruling: 'concentrate' })
  return withEdit(parts, setter.armor)
}
