/** From the attack roll to a count of hits. */
import { unitLabel, unitName } from '../../../fight/combatants'
import { partsText, citedRulings, type Part } from '../../../fight/parts'
import { rollStep } from '../../../fight/roll-step'
import type { Id } from '../../../fight/schema'
import type { Table } from '../../../fight/table'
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
import {
  ammoLeft,
  doNext,
  actorAndTarget,
  type Answer,
  type Fight,
  type Order,
  type Step,
  type StepOf,
  type Unit,
} from './state'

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
export function rollFor(
  fight: Fight,
  unit: Unit,
  target: Unit,
  order: Order,
  table: Table,
  answer: Answer,
) {
  const parts: Part[] | undefined = table.log && []
  const plan = planAttack(fight, unit, target, order, parts)
  const { roll, outcome: result } = rollPercentile(
    table,
    skillRoll(plan.skill, fight.rules),
    answer.roll,
  )
  unit.bonus = 0
  unit.attacks++
  table.log?.say(
    `${unitLabel(unit)} at ${unitLabel(target)}, ${plan.weapon.name}${plan.sides > 1 ? ' on full-auto' : ''}: ${RESULT_WORDS[result]}`,
    `${roll} against ${plan.skill} (${partsText(parts ?? [])})`,
    citedRulings(parts ?? []),
  )
  return { plan, result }
}

export function attack(
  fight: Fight,
  step: StepOf<'attack' | 'brawl'>,
  table: Table,
  answer: Answer,
): void {
  const [unit, target] = actorAndTarget(fight, step)
  const { order } = unit
  if (!order) return
  const { plan, result } = rollFor(fight, unit, target, order, table, answer)
  const left = ammoLeft(fight, unit, order.slot)
  if (order.slot !== null && left < Infinity)
    unit.spent[order.slot] = (unit.spent[order.slot] ?? 0) + Math.min(left, plan.fired)
  if (explodes(plan.weapon)) launch(fight, plan, target, result)
  else doNext(fight, ...attackHits(plan, target.id, result))
}

export function burst(fight: Fight, step: StepOf<'burst'>, table: Table, answer: Answer): void {
  const bullets = rollStep(table, burstRoll(step), answer.roll).outcome
  table.log?.say(`${bullets} of ${step.fired} bullets hit`, undefined, ['auto'])
  doNext(fight, ...strike(step, bullets))
}

export function pellets(fight: Fight, step: StepOf<'pellets'>, table: Table, answer: Answer): void {
  const count = rollStep(table, pelletRoll(step), answer.roll).outcome
  table.log?.say(`At close range, that is ${counted(count, 'hit')}`)
  doNext(fight, ...land(step, count))
}

export function shrapnel(
  fight: Fight,
  step: StepOf<'shrapnel'>,
  table: Table,
  answer: Answer,
): void {
  const count = rollStep(table, shrapnelRoll(step), answer.roll).outcome
  table.log?.say(
    `${unitName(fight, step.at)} takes ${counted(count, 'hit')} from the blast`,
    step.times > 1 ? 'Doubled, for jumping on it' : undefined,
  )
  doNext(fight, ...land(step, count))
}
