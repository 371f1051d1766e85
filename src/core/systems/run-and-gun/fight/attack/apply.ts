/** The end of an attack: armor, HP and the aftermath. */
import { poolText } from '../../../../dice/notation'
import { unitLabel, unitName } from '../../../../fight/combatants'
import { partsText, citedRulings } from '../../../../fight/parts'
import type { Log, RuleContext } from '../../../../fight/context'
import { at } from '../../../../lookup'
import { Refusal } from '../../../../refusal'
import { counted, plain } from '../../../../words'
import { ignite } from '../harm/fire'
import { hurt } from '../harm/harm'
import { openStep } from '../rounds/pending'
import { endTurnIfSpent } from '../rounds/turn'
import type { Attack, Fight } from '../schema'
import { currentHp, isUp, unitAt } from '../units'
import { armorParts, attackParts, defenceParts, diceParts, payloadParts } from './arithmetic'
import {
  armorSetter,
  attackTotal,
  listBlows,
  damageDealt,
  payloadTotal,
  type Blow,
} from './measure'
import { setAside } from './set-aside'

/** `19 − 10`, or `12 − (−3)`. */
export const minus = (from: number, taken: number) =>
  `${plain(from)} − ${taken < 0 ? `(${plain(taken)})` : taken}`

function logHits(fight: Fight, log: Log, attack: Attack): void {
  for (const strike of attack.strikes) {
    if (strike.shot < 0) continue
    const offence = attackParts(fight, attack, strike)
    const defence = defenceParts(fight, attack, strike)
    const dice = diceParts(attack, strike)
    const sum = minus(attackTotal(at(attack.shots, strike.shot), strike), strike.defence)
    const result =
      strike.hits > 0 ? `${counted(strike.hits, 'hit')} → ${strike.dice}d${strike.die}` : 'a miss'
    const details = [`Attack: ${partsText(offence)}`, `Defence: ${partsText(defence) || 0}`]
    if (dice.length > 1) details.push(`Dice: ${partsText(dice)}`)
    const isFree = attack.cause === 'free'
    log.say(
      `${unitName(fight, strike.attacker)}’s ${isFree ? 'free attack with ' : ''}${strike.weapon} at ${unitName(fight, strike.target)}: ${sum} = ${result}`,
      details.join('. '),
      [...citedRulings([...offence, ...defence, ...dice]), ...(isFree ? ['freeAttack'] : [])],
    )
  }
}

function logBlow(fight: Fight, log: Log, attack: Attack, blow: Blow): void {
  const [first] = blow
  const target = unitAt(fight, first.target)
  const hp = currentHp(fight, target)
  const armor = armorParts(fight, attack, blow)
  const damage = damageDealt(blow)
  const dice = blow.length > 1 ? 'Concentrated fire' : poolText(first.dice, first.die)
  const source = attack.cause === 'fire' ? 'Fire' : dice
  const isSureKill = first.payload === null
  const sum = isSureKill
    ? 'even the least is enough'
    : `${minus(payloadTotal(blow), armorSetter(blow).armor)} = ${damage} damage`
  const detail = `Payload: ${partsText(payloadParts(blow))}. Armor: ${partsText(armor) || 0}`
  log.say(
    `${source} on ${unitLabel(target)}: ${sum}, ${hp} → ${Math.max(0, hp - damage)} HP`,
    isSureKill ? undefined : detail,
    [...citedRulings(armor), ...(first.guard ? ['takeTheHit'] : [])],
  )
}

function land(fight: Fight, ctx: RuleContext, attack: Attack, blow: Blow): void {
  const target = unitAt(fight, blow[0].target)
  if (!isUp(target)) return
  if (ctx.log) logBlow(fight, ctx.log, attack, blow)
  const damage = damageDealt(blow)
  const by = unitAt(fight, blow[0].attacker)
  hurt(fight, ctx, target, damage, { by, inTurn: attack.cause === 'turn' })
  if (damage === 0 || !isUp(target)) return
  for (const strike of blow) if (strike.burns) ignite(ctx, target, strike)
}

function finish(fight: Fight, ctx: RuleContext, attack: Attack, holding: boolean): void {
  fight.pending.pop()
  for (const { attacker } of attack.shots) unitAt(fight, attacker).attacks += 1
  if (ctx.log) logHits(fight, ctx.log, attack)
  for (const strike of attack.strikes) {
    if (strike.dice > 0 && (strike.delays || holding))
      setAside(fight, ctx, strike, strike.delays ? 'delayed' : 'held')
  }
  if (!holding) for (const blow of listBlows(attack)) land(fight, ctx, attack, blow)
  if (attack.cause === 'turn')
    endTurnIfSpent(fight, ctx, unitAt(fight, at(attack.shots, 0).attacker))
}

export function apply(fight: Fight, _command: unknown, ctx: RuleContext): void {
  const attack = openStep(fight, 'attack')
  if (attack.stage !== 'apply') throw new Refusal('The attack still has dice to roll.')
  finish(fight, ctx, attack, false)
}

/** Keeps the payload back, to land with the next ally who attacks the same target. */
export function hold(fight: Fight, _command: unknown, ctx: RuleContext): void {
  const attack = openStep(fight, 'attack')
  if (attack.stage === 'roll') throw new Refusal('Roll the attack before holding its payload.')
  if (attack.cause === 'fire' || fight.pending.some(({ kind }) => kind === 'round')) {
    throw new Refusal('These dice must land before the round goes on.')
  }
  finish(fight, ctx, attack, true)
}
