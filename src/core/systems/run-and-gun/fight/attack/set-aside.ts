/** Dice that wait: delayed ones, and those held for concentrated fire. */
import { poolText } from '../../../../dice/notation'
import { unitName } from '../../../../fight/combatants'
import type { Table } from '../../../../fight/table'
import { at } from '../../../../lookup'
import { Refusal } from '../../../../refusal'
import type { CommandOf } from '../commands'
import { checkNothingOpen, topStep } from '../rounds/pending'
import type { Attack, Fight, Strike } from '../schema'
import { isUp, unitAt } from '../units'
import { fixedStrike } from './plan'

type Entry = Fight['setAside'][number]

/** A strike's dice, apart from the attack that they came from. */
function diceToSetAside(fight: Fight, strike: Strike): Strike {
  const waiting = fixedStrike(strike, unitAt(fight, strike.target), strike.dice)
  waiting.burns = strike.burns
  waiting.payload = strike.payload
  waiting.friendPoints = strike.friendPoints
  return waiting
}

export function setAside(fight: Fight, table: Table, strike: Strike, kind: Entry['kind']): void {
  const waiting = diceToSetAside(fight, strike)
  fight.setAside.push({ kind, due: fight.round + (kind === 'delayed' ? 1 : 0), strike: waiting })
  table.log?.say(
    `${poolText(strike.dice, strike.die)} at ${unitName(fight, strike.target)} ${kind === 'delayed' ? 'wait for the next round' : 'are held to concentrate'}`,
    undefined,
    [kind === 'delayed' ? 'delay' : 'concentrate'],
  )
}

function takeOut(fight: Fight, wanted: (entry: Entry, index: number) => boolean): Strike[] {
  const taken: Strike[] = []
  if (!fight.setAside.some(wanted)) return taken
  for (const { strike } of fight.setAside.filter(wanted)) taken.push(diceToSetAside(fight, strike))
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
  for (const own of attack.strikes) {
    if (own.target !== strike.target || own.delays || own.guard) continue
    if (unitAt(fight, own.attacker).side === side)
      return attack.concentrated || !doublesUpElsewhere(attack, strike.target)
  }
  return false
}

function join(attack: Attack, strikes: Strike[]): void {
  if (strikes.length === 0) return
  attack.strikes.push(...strikes)
  attack.concentrated = true
}

const isHeld = ({ kind }: Entry) => kind === 'held'

export function joinHeldDice(fight: Fight, attack: Attack): void {
  if (!fight.setAside.some(isHeld)) return
  join(
    attack,
    takeOut(fight, (entry) => isHeld(entry) && canJoin(fight, attack, entry)),
  )
}

/** Dice of one side that land together on one target are concentrated fire. */
function openLanding(fight: Fight, strikes: Strike[]): void {
  const concentrated =
    strikes.length > 1 && new Set(strikes.map(({ target }) => target)).size < strikes.length
  fight.pending.push({
    kind: 'attack',
    cause: 'set-aside',
    stage: 'payload',
    concentrated,
    shots: [],
    strikes,
  })
}

export function setOff(fight: Fight, { entries }: CommandOf<'setOff'>, table: Table): void {
  if (entries.length === 0) throw new Refusal('No dice are waiting.')
  if (entries.some((index) => at(fight.setAside, index).due > fight.round)) {
    table.log?.warn('Delayed dice are not due until the next round.')
  }
  const step = topStep(fight)
  if (step?.kind !== 'attack') checkNothingOpen(fight)
  const chosen = fight.setAside.filter((_, index) => entries.includes(index))
  if (step?.kind === 'attack') {
    join(
      step,
      takeOut(fight, (entry) => chosen.includes(entry) && canJoin(fight, step, entry)),
    )
  }
  const apart = takeOut(fight, (entry) => chosen.includes(entry))
  if (apart.length > 0) openLanding(fight, apart)
}

/** Opens the dice that must land before the round ends, and says whether there were any. */
export function landDueDice(fight: Fight): boolean {
  const strikes = takeOut(fight, ({ due }) => due <= fight.round)
  if (strikes.length > 0) openLanding(fight, strikes)
  return strikes.length > 0
}

/** Dice outlive their owner, but not their target. */
export function dropDiceWithoutTarget(fight: Fight, table: Table): void {
  const idle = takeOut(fight, ({ strike }) => !isUp(unitAt(fight, strike.target)))
  for (const { dice, die, target } of idle)
    table.log?.say(`${poolText(dice, die)} at ${unitName(fight, target)} have nothing left to hit`)
}

export function discard(fight: Fight, { entry }: CommandOf<'discard'>, table: Table): void {
  for (const { dice, die, target } of takeOut(fight, (_, index) => index === entry)) {
    table.log?.say(`${poolText(dice, die)} at ${unitName(fight, target)} are discarded`)
  }
}
