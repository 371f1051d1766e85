/** The Stun and Wound tests that follow a hit. */
import type { DiceStep } from '../../../definition/dice-step'
import { titled } from '../../../definition/stats'
import { unitLabel } from '../../../fight/combatants'
import { countHarm } from '../../../fight/harm'
import { partsText, citedRulings } from '../../../fight/parts'
import { rollStep } from '../../../fight/roll-step'
import type { RuleContext } from '../../../fight/context'
import { unitAt } from '../../../fight/units'
import { at } from '../../../lookup'
import { plain, signed } from '../../../words'
import { settings, type Settings } from '../rulings'
import { DEAD, MORTAL, STUNS, UNCONSCIOUS, WOUNDS } from '../words'
import { isOut, TEST, type Blow, type Fight, type Unit } from './state'

function stunLevel(house: Settings, margin: number): number {
  if (margin >= house.unconsciousFrom) return UNCONSCIOUS
  return margin >= house.stunnedFrom ? 2 : margin >= house.dazedFrom ? 1 : 0
}

function woundLevel(house: Settings, margin: number): number {
  if (margin >= house.deadFrom) return DEAD
  if (margin >= house.mortalFrom) return MORTAL
  return margin >= house.seriousFrom ? 2 : margin >= house.lightFrom ? 1 : 0
}

/** A Stun or Wound test of a rating against Strength. It gives the level of stun or wound. */
export function harmRoll(
  house: Settings,
  test: Blow['test'],
  rating: number,
  strength: number,
): DiceStep<number> {
  const level = test === 'stun' ? stunLevel : woundLevel
  return { dice: TEST, outcome: (roll) => level(house, rating + roll - strength) }
}

function waitingRoll(fight: Fight, blow: Blow): DiceStep<number> {
  const { strength } = unitAt(fight, blow.target).sheet
  return harmRoll(settings(fight.rules), blow.test, blow[blow.test], strength)
}

/** What these dice come to in the test that is waiting. */
export const resultText = (fight: Fight, blow: Blow, roll: number) =>
  at(blow.test === 'stun' ? STUNS : WOUNDS, waitingRoll(fight, blow).outcome(roll))

function stun(target: Unit, level: number): void {
  if (level === 1) target.dazed = true
  else if (level === 2) target.stunned = true
  else if (level === UNCONSCIOUS) target.unconscious = true
}

function wound(source: Unit, target: Unit, level: number): void {
  if (level <= target.wound) return
  const steps = Math.min(level, MORTAL) - Math.min(target.wound, MORTAL)
  target.wound = level
  countHarm(source, target, steps)
}

function test(fight: Fight, blow: Blow, ctx: RuleContext, typed?: number): void {
  const [source, target] = [unitAt(fight, blow.source), unitAt(fight, blow.target)]
  const { roll, outcome: level } = rollStep(ctx, waitingRoll(fight, blow), typed)
  const margin = blow[blow.test] + roll - target.sheet.strength
  ctx.log?.say(
    `${unitLabel(target)}, ${titled(blow.test)}: ${resultText(fight, blow, roll)}`,
    `${partsText(blow.parts[blow.test])}, dice ${signed(roll)}, against Strength ${target.sheet.strength}: margin ${plain(margin)}.`,
    [blow.test === 'stun' ? 'stun' : 'wounds', ...citedRulings(blow.parts[blow.test])],
  )
  const wasOut = isOut(target)
  if (blow.test === 'stun') {
    stun(target, level)
    blow.test = 'wound'
  } else {
    wound(source, target, level)
    fight.blow = null
  }
  if (!wasOut && isOut(target)) source.kills++
}

/** Typed dice settle the test that is waiting. Without them, all that are left are rolled. */
export function testBlow(fight: Fight, ctx: RuleContext, typed?: number): void {
  if (fight.blow && typed !== undefined) test(fight, fight.blow, ctx, typed)
  else while (fight.blow) test(fight, fight.blow, ctx)
}

export function overwriteBlow(blow: Blow, which: Blow['test'], rating: number): void {
  blow.parts[which].push({ label: 'by hand', value: rating - blow[which] })
  blow[which] = rating
}
