/** Dice that wait: delayed ones, and those held for concentrated fire. */
import { poolText } from '../../../../dice/notation'
import { unitName } from '../../../../fight/combatants'
import type { RuleContext } from '../../../../fight/context'
import { at } from '../../../../lookup'
import { Refusal } from '../../../../refusal'
import type { CommandOf } from '../commands'
import { checkNothingOpen, topStep } from '../rounds/pending'
import type { Attack, Fight, Strike } from '../schema'
import { isUp, unitAt } from '../units'
import { fixedAttack, fixedStrike } from './plan'

type Entry = Fight['setAside'][number]

/** `7d6 at Bandit 2`. */
export const diceText = (fight: Fight, { dice, die, target }: Strike) =>
  `${poolText(dice, die)} at ${unitName(fight, target)}`

/** A strike's dice, apart from the attack that they came from. */
function diceToSetAside(fight: Fight, strike: Strike): Strike {
  const waiting = fixedStrike(strike, unitAt(fight, strike.target), strike.dice)
  waiting.burns = strike.burns
  waiting.payload = strike.payload
  waiting.friendPoints = strike.friendPoints
  return waiting
}

export function setAside(
  fight: Fight,
  ctx: RuleContext,
  strike: Strike,
  kind: Entry['kind'],
): void {
  const waiting = diceToSetAside(fight, strike)
  fight.setAside.push({ kind, due: fight.round + (kind === 'delayed' ? 1 : 0), strike: waiting })
  const ruling = kind === 'delayed' ? 'delay' : 'concentrate'
  const fate = kind === 'delayed' ? 'wait for the next round' : 'are held to concentrate'
  ctx.log?.cite(ruling, `${diceText(fight, strike)} ${fate}`)
}

function takeOut(fight: Fight, wanted: (entry: Entry, index: number) => boolean): Strike[] {
  if (!fight.setAside.some(wanted)) return []
  const taken = fight.setAside.filter(wanted).map(({ strike }) => diceToSetAside(fight, strike))
  fight.setAside = fight.setAside.filter((entry, index) => !wanted(entry, index))
  return taken
}

/** Concentrating would also join the shots that a spread volley has on some other target. */
function doublesUpElsewhere({ shots, strikes }: Attack, target: number): boolean {
  if (shots.length < 2) return false
  const others = strikes.map((strike) => strike.target).filter((id) => id !== target)
  return new Set(others).size < others.length
}

/** Whether waiting dice can land as one with this attack: an ally's, at one of its targets. */
export function canJoin(fight: Fight, attack: Attack, { strike }: Entry): boolean {
  // Fire is no one's attack, and a free attack that is not rolled may yet be declined.
  if (attack.cause === 'fire' || (attack.cause === 'free' && attack.stage === 'roll')) return false
  const { side } = unitAt(fight, strike.attacker)
  const isJoinable = (own: Strike) =>
    own.target === strike.target &&
    !own.delays &&
    !own.guard &&
    unitAt(fight, own.attacker).side === side
  if (!attack.strikes.some(isJoinable)) return false
  return attack.concentrated || !doublesUpElsewhere(attack, strike.target)
}

/** Adds to an attack those of the wanted dice that can join it. */
function join(fight: Fight, attack: Attack, wanted: (entry: Entry) => boolean): void {
  const strikes = takeOut(fight, (entry) => wanted(entry) && canJoin(fight, attack, entry))
  if (strikes.length === 0) return
  attack.strikes.push(...strikes)
  attack.concentrated = true
}

const isHeld = ({ kind }: Entry) => kind === 'held'

export function joinHeldDice(fight: Fight, attack: Attack): void {
  if (fight.setAside.some(isHeld)) join(fight, attack, isHeld)
}

/** Opens the landing of the wanted dice, if there are any. */
function landTogether(fight: Fight, wanted: (entry: Entry) => boolean): boolean {
  const strikes = takeOut(fight, wanted)
  if (strikes.length === 0) return false
  fight.pending.push(fixedAttack('set-aside', strikes))
  return true
}

export function setOff(fight: Fight, { entries }: CommandOf<'setOff'>, ctx: RuleContext): void {
  if (entries.length === 0) throw new Refusal('No dice are waiting.')
  if (entries.some((index) => at(fight.setAside, index).due > fight.round)) {
    ctx.log?.warn('Delayed dice are not due until the next round.')
  }
  const step = topStep(fight)
  const chosen = fight.setAside.filter((_, index) => entries.includes(index))
  if (step?.kind === 'attack') join(fight, step, (entry) => chosen.includes(entry))
  else checkNothingOpen(fight)
  landTogether(fight, (entry) => chosen.includes(entry))
}

/** The positions of the waiting dice that can be set off in this round, of those that are wanted. */
export function dueDice({ setAside, round }: Fight, wanted?: (entry: Entry) => boolean): number[] {
  const due: number[] = []
  setAside.forEach((entry, index) => {
    if (entry.due <= round && (wanted?.(entry) ?? true)) due.push(index)
  })
  return due
}

/** Opens the dice that must land before the round ends, and says whether there were any. */
export function landDueDice(fight: Fight): boolean {
  return landTogether(fight, ({ due }) => due <= fight.round)
}

/** Dice outlive their owner, but not their target. */
export function dropDiceWithoutTarget(fight: Fight, ctx: RuleContext): void {
  const idle = takeOut(fight, ({ strike }) => !isUp(unitAt(fight, strike.target)))
  for (const strike of idle) ctx.log?.say(`${diceText(fight, strike)} have nothing left to hit`)
}

export function discard(fight: Fight, { entry }: CommandOf<'discard'>, ctx: RuleContext): void {
  for (const strike of takeOut(fight, (_, index) => index === entry))
    ctx.log?.say(`${diceText(fight, strike)} are discarded`)
}
