/** From the attack roll to a count of hits. */
import { unitLabel, unitName } from '../../../fight/combatants'
import { citedRulings, partsText, type Part } from '../../../fight/parts'
import { rollStep } from '../../../fight/roll-step'
import type { Id } from '../../../fight/schema'
import type { RuleContext } from '../../../fight/context'
import { spendShots } from '../../../fight/weapons'
import { counted } from '../../../words'
import { explodes } from '../weapons'
import { launch } from './blast'
import { planAttack, type Plan } from './plan'
import {
  burstRoll,
  pelletRoll,
  rollPercentile,
  shrapnelRoll,
  skillRoll,
  type Result,
} from './rolls'
import { actorAndTarget, ammoLeft, doNext } from './state'
import type { Answer, Fight, Order, Step, StepOf, StepRule } from './state'

export const RESULT_WORDS: Record<Result, string> = {
  failure: 'a failure',
  success: 'a success',
  critical: 'a critical',
}

type Volley = Pick<StepOf<'hits'>, 'by' | 'at' | 'blow'> & { critical?: boolean }

/** The steps for a number of hits. A critical places one of them, unless they only stun. */
export function land({ by, at, blow, critical }: Volley, count: number): Step[] {
  const placed: Step[] =
    critical && !blow.stuns && count > 0 ? [{ kind: 'place', by, at, blow }] : []
  const rest = count - placed.length
  return rest > 0 ? [...placed, { kind: 'hits', by, at, blow, count: rest, place: 'body' }] : placed
}

/** The steps for bullets that hit. Each shell of buckshot rolls for its hits first. */
export function strike(volley: Required<Volley> & { buckshot: boolean }, bullets: number): Step[] {
  const { by, at, blow, critical, buckshot } = volley
  if (buckshot) return [{ kind: 'pellets', by, at, blow, shells: bullets, critical }]
  return land(volley, bullets)
}

/** The steps that follow the attack roll, for any weapon but an explosive. */
export function attackHits(plan: Plan, at: Id, result: Result): Step[] {
  if (result === 'failure') return []
  const { by, blow, sides, fired, buckshot } = plan
  const critical = result === 'critical'
  if (fired > 1) return [{ kind: 'burst', by, at, blow, sides, fired, buckshot, critical }]
  return strike({ by, at, blow, critical, buckshot }, 1)
}

/** Rolls the skill for an order, which uses up the GM's change to it. */
export function rollFor(fight: Fight, step: Step, order: Order, ctx: RuleContext, answer: Answer) {
  const [unit, target] = actorAndTarget(fight, step)
  const parts: Part[] | undefined = ctx.log && []
  const plan = planAttack(fight, unit, target, order, parts)
  const dice = skillRoll(plan.skill, fight.rules)
  const { roll, outcome: result } = rollPercentile(ctx, dice, answer.roll)
  unit.bonus = 0
  unit.attacks++
  ctx.log?.say(
    `${unitLabel(unit)} at ${unitLabel(target)}, ${plan.weapon.name}${plan.sides > 1 ? ' on full-auto' : ''}: ${RESULT_WORDS[result]}`,
    `${roll} against ${plan.skill} (${partsText(parts ?? [])})`,
    citedRulings(parts ?? []),
  )
  return { plan, result }
}

const attack: StepRule<'attack' | 'brawl'> = (fight, step, ctx, answer) => {
  const [unit, target] = actorAndTarget(fight, step)
  const { order } = unit
  if (!order) return
  const { plan, result } = rollFor(fight, step, order, ctx, answer)
  const left = ammoLeft(fight, unit, order.slot)
  if (left < Infinity) spendShots(unit, Math.min(left, plan.fired), order.slot)
  if (explodes(plan.weapon)) launch(fight, plan, target, result)
  else doNext(fight, ...attackHits(plan, target.id, result))
}

const burst: StepRule<'burst'> = (fight, step, ctx, answer) => {
  const bullets = rollStep(ctx, burstRoll(step), answer.roll).outcome
  ctx.log?.cite('auto', `${bullets} of ${step.fired} bullets hit`)
  doNext(fight, ...strike(step, bullets))
}

const pellets: StepRule<'pellets'> = (fight, step, ctx, answer) => {
  const count = rollStep(ctx, pelletRoll(step), answer.roll).outcome
  ctx.log?.say(`At close range, that is ${counted(count, 'hit')}`)
  doNext(fight, ...land(step, count))
}

const shrapnel: StepRule<'shrapnel'> = (fight, step, ctx, answer) => {
  const count = rollStep(ctx, shrapnelRoll(step), answer.roll).outcome
  ctx.log?.say(
    `${unitName(fight, step.at)} takes ${counted(count, 'hit')} from the blast`,
    step.times > 1 ? 'Doubled, for jumping on it' : undefined,
  )
  doNext(fight, ...land(step, count))
}

export const SHOOTING_RULES = { attack, burst, pellets, shrapnel }
