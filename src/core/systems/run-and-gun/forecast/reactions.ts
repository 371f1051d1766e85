/** Answers to the steps that a fight leaves open: an attack's windows, a landing and a wreck. */
import { turnAt } from '../../../fight/turns'
import { unitsAt } from '../../../fight/units'
import { MEDIUM, type Band } from '../bands'
import { skillDie, weaponOfShot } from '../fight/attack/plan'
import { healFactor, objectionToAid } from '../fight/attack/points'
import { guardDice, objectionToGuard } from '../fight/attack/take-the-hit'
import type { Command, CommandOf } from '../fight/commands'
import { dieSides } from '../fight/defence/defence'
import { groundFoes } from '../fight/movement/range'
import { turnActor } from '../fight/rounds/turn'
import type { Attack, Fight, Step, Strike, Unit } from '../fight/schema'
import {
  finalArmor,
  outerBody,
  groupAt,
  unitGroup,
  currentHp,
  isUp,
  groupMembers,
  unitAt,
} from '../fight/units'
import { likelyDamage, dieMean } from './estimate'

type Reroll = CommandOf<'reroll'>

/** How many of a group are asked to take a hit. */
const WITHIN_REACH = 8
/** How many of a large side are asked for an FP or an item. */
const FRIENDS_ASKED = 16
/** A reroll must promise this share of the target's HP, or this much damage. */
const WORTH_A_BP = { share: 0.4, damage: 15 }

function inDeathtrap(fight: Fight, unit: Unit): boolean {
  return unit.ride !== null && unitAt(fight, unit.ride).chassis?.survivability === 'deathtrap'
}

function likelyHarm({ die, armor }: Strike, dice: number, hp: number): number {
  return Math.min(hp, likelyDamage(dice, die, armor))
}

/** A BP rerolls an attack or a payload that fell well short. The last is kept to escape a Deathtrap. */
export function reroll(fight: Fight, attack: Attack, roll: Reroll['roll']): Command | undefined {
  const shot = attack.shots[0]
  const strike = attack.strikes[0]
  if (attack.shots.length !== 1 || !shot || !strike) return undefined
  const unit = unitAt(fight, shot.attacker)
  if (unit.bp === 0 || (unit.bp === 1 && inDeathtrap(fight, unit))) return undefined
  if (shot.stationary !== 'none' || attack.concentrated || strike.edits) return undefined
  const target = unitAt(fight, strike.target)
  if (target.squad !== null || (roll === 'payload' && strike.payload === null)) return undefined

  const weapon = weaponOfShot(fight, shot)
  const usual = dieMean(skillDie(unit, weapon)) + dieMean(weapon.attackDie)
  const hp = currentHp(fight, target)
  const gain =
    roll === 'attack'
      ? likelyHarm(strike, strike.hits + usual - (shot.roll ?? 0), hp) -
        likelyHarm(strike, strike.hits, hp)
      : likelyHarm(strike, strike.dice, hp) - Math.max(0, (strike.payload ?? 0) - strike.armor)
  return gain >= Math.min(WORTH_A_BP.damage, Math.max(5, hp * WORTH_A_BP.share))
    ? { type: 'reroll', unit: unit.id, roll, index: 0 }
    : undefined
}

function diceAt({ strikes, concentrated }: Attack, strike: Strike): number {
  if (!concentrated) return strike.dice
  return strikes.reduce((sum, { target, dice }) => sum + (target === strike.target ? dice : 0), 0)
}

/** Someone takes a hit that is likely to drop an ally, if that may save the ally and not drop them. */
export function takeTheHit(fight: Fight, attack: Attack, strike: Strike): Command | undefined {
  const target = unitAt(fight, strike.target)
  if (strike.shot < 0 || target.squad !== null) return undefined
  const dice = diceAt(attack, strike)
  const hp = currentHp(fight, target)
  if (likelyDamage(dice, strike.die, strike.armor) < hp * 0.8) return undefined

  for (const id of unitGroup(fight, target).members.slice(0, WITHIN_REACH)) {
    const unit = unitAt(fight, id)
    const body = outerBody(fight, unit)
    if (!isUp(unit) || body === outerBody(fight, target)) continue
    const taken = guardDice(fight, unit, Math.ceil(dieSides(body, unit) / 2))
    const cost = likelyDamage(taken - unit.perks.bodyguard, strike.die, finalArmor(fight, body))
    if (taken === 0 || cost > currentHp(fight, body) / 2) continue
    if (likelyDamage(dice - taken, strike.die, strike.armor) >= hp) continue
    if (!objectionToGuard(fight, attack, unit, target))
      return { type: 'takeTheHit', unit: unit.id, target: target.id }
  }
  return undefined
}

/** Dice are held when armor would eat half of them and the next to act is an ally. */
export function shouldHold(fight: Fight, attack: Attack): boolean {
  const strike = attack.strikes[0]
  if (attack.cause !== 'turn' || !strike || strike.dice === 0 || strike.delays) return false
  if (attack.strikes.length > 1 && !attack.concentrated) return false
  if (strike.armor === 0) return false
  const payload = diceAt(attack, strike) * dieMean(strike.die)
  const hp = currentHp(fight, unitAt(fight, strike.target))
  if (payload > strike.armor * 2 || payload - strike.armor >= hp) return false
  const place = fight.passed + 1
  if (place >= fight.order.length || fight.order[fight.passed] !== fight.current) return false
  const next = turnActor(fight, turnAt(fight, place))
  return next?.side === unitAt(fight, strike.attacker).side
}

/** A drop lands as far off as its weapons allow. */
export function land(fight: Fight, step: Step<'land'>): Command {
  const group = groupAt(fight, step.group)
  const [near] = groundFoes(fight, group)
  const weapons = groupMembers(fight, group).find(isUp)?.weapons ?? []
  const reach = Math.max(0, ...weapons.map(({ weapon }) => weapon.range))
  return { type: 'land', near: near?.id ?? null, band: Math.min(MEDIUM, reach) as Band }
}

/** Everyone spends their own BP to get out of a Deathtrap, and with teamwork an ally's FP. */
export function escape(fight: Fight, step: Step<'wreck'>, friends: readonly number[]): Command {
  const unit = unitAt(fight, step.occupant)
  if (unitAt(fight, step.vehicle).chassis?.survivability !== 'deathtrap')
    return { type: 'escape', how: 'climb-out' }
  if (unit.bp > 0 && isUp(unit)) return { type: 'escape', how: 'bp' }
  const friend = unit.chassis ? undefined : findFriend(fight, unit, friends)
  return friend ? { type: 'escape', how: 'fp', friend: friend.id } : { type: 'escape', how: 'none' }
}

/** The last of these who has an FP that they may spend on an ally. */
function findFriend(fight: Fight, ally: Unit, friends: readonly number[]): Unit | undefined {
  return unitsAt(fight, friends.slice(-FRIENDS_ASKED)).findLast(
    (friend) => friend.fp > 0 && friend !== ally && isUp(friend) && !objectionToAid(friend, ally),
  )
}

/** An FP for an ally who is down or badly hurt, or failing that a healing item from their group. */
export function helpFor(fight: Fight, ally: Unit, friends: readonly number[]): Command | undefined {
  // A heal of 1d10 is worth an FP only to get someone back on their feet.
  const friend =
    (ally.state === 'down' || healFactor(fight) > 1) && findFriend(fight, ally, friends)
  if (friend) return { type: 'friendHeal', unit: friend.id, ally: ally.id }
  for (const id of friends.slice(-FRIENDS_ASKED)) {
    const medic = unitAt(fight, id)
    if (medic.group !== ally.group || !isUp(medic)) continue
    const item = medic.items.findIndex(({ use }) => use === 'healing')
    if (item >= 0) return { type: 'useItem', unit: id, item, on: ally.id }
  }
  return undefined
}
