/** From the attack roll to a count of hits. */
import { labelOf } from '../../../encounter/combatants'
import { partsText, rulingsOf, type Part } from '../../../encounter/parts'
import { typedOrRolled, type Table } from '../../../encounter/table'
import { clamp } from '../../../kit/fight/units'
import { counted } from '../../../words'
import { explodes } from '../weapons'
import { launch } from './blast'
import { PELLET_DIE, percentile, planOf, resultOf, type Result } from './plan'
import {
  ammoLeft,
  doNext,
  pairOf,
  type Answer,
  type Fight,
  type Order,
  type StepOf,
  type Unit,
} from './state'

export const RESULT_WORDS: Record<Result, string> = {
  failure: 'a failure',
  success: 'a success',
  critical: 'a critical',
}

type Volley = Pick<StepOf<'pellets'>, 'by' | 'at' | 'blow' | 'critical'>

/** A critical places one of the hits, unless they only stun. */
export function land(fight: Fight, { by, at, blow, critical }: Volley, count: number): void {
  const placed = critical && !blow.stuns && count > 0
  const rest = count - Number(placed)
  doNext(
    fight,
    placed && { kind: 'place', by, at, blow },
    rest > 0 && { kind: 'hits', by, at, blow, count: rest, place: 'body' },
  )
}

function strike(fight: Fight, volley: Volley, bullets: number, buckshot: boolean): void {
  const { by, at, blow, critical } = volley
  if (buckshot) doNext(fight, { kind: 'pellets', by, at, blow, shells: bullets, critical })
  else land(fight, volley, bullets)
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
  const plan = planOf(fight, unit, target, order, parts)
  const roll = percentile(table, answer.roll)
  const result = resultOf(roll, plan.skill, fight.rules)
  unit.bonus = 0
  unit.attacks++
  table.log?.say(
    `${labelOf(unit)} at ${labelOf(target)}, ${plan.weapon.name}${plan.sides > 1 ? ' on full-auto' : ''}: ${RESULT_WORDS[result]}`,
    `${roll} against ${plan.skill} (${partsText(parts ?? [])})`,
    rulingsOf(parts ?? []),
  )
  return { plan, result }
}

export function attack(
  fight: Fight,
  step: StepOf<'attack' | 'brawl'>,
  table: Table,
  answer: Answer,
): void {
  const { by, at } = step
  const [unit, target] = pairOf(fight, step)
  const { order } = unit
  if (!order) return
  const { plan, result } = rollFor(fight, unit, target, order, table, answer)
  const { blow, fired, sides, buckshot } = plan
  const left = ammoLeft(fight, unit, order.slot)
  if (order.slot !== null && left < Infinity)
    unit.spent[order.slot] = (unit.spent[order.slot] ?? 0) + Math.min(left, fired)
  if (explodes(plan.weapon)) return launch(fight, unit, target, order.slot, result)
  if (result === 'failure') return
  const critical = result === 'critical'
  if (fired > 1) doNext(fight, { kind: 'burst', by, at, blow, sides, fired, buckshot, critical })
  else strike(fight, { by, at, blow, critical }, 1, buckshot)
}

export function burst(fight: Fight, step: StepOf<'burst'>, table: Table, answer: Answer): void {
  const bullets = clamp(typedOrRolled(table, answer.roll, 1, step.sides), 1, step.fired)
  table.log?.say(`${bullets} of ${step.fired} bullets hit`, undefined, ['auto'])
  strike(fight, step, bullets, step.buckshot)
}

export function pellets(fight: Fight, step: StepOf<'pellets'>, table: Table, answer: Answer): void {
  const count = clamp(
    typedOrRolled(table, answer.roll, step.shells, PELLET_DIE),
    0,
    step.shells * PELLET_DIE,
  )
  table.log?.say(`At close range, that is ${counted(count, 'hit')}`)
  land(fight, step, count)
}
