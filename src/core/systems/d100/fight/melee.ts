/** Everyone in melee rolls, those who succeed choose, and then the choices meet. */
import { moveBy } from '../../../fight/battlefield/groups'
import { unitLabel, unitName } from '../../../fight/combatants'
import { unitAt } from '../../../fight/units'
import { settings } from '../rulings'
import { blowFrom } from './plan'
import { land, rollFor } from './shooting'
import { actorAndTarget, doNext, isStanding, meleeWeapon } from './state'
import type { Fight, StepRule, Unit } from './state'

export function engage(one: Unit, other: Unit): void {
  if (one.id === other.id || one.foes.includes(other.id)) return
  one.foes.push(other.id)
  other.foes.push(one.id)
}

export function disengage(fight: Fight, unit: Unit): void {
  if (unit.foes.length === 0) return
  for (const id of unit.foes) {
    const foe = unitAt(fight, id)
    foe.foes = foe.foes.filter((other) => other !== unit.id)
  }
  unit.foes = []
}

const brawl: StepRule<'attack' | 'brawl'> = (fight, step, ctx, answer) => {
  const { order } = unitAt(fight, step.by)
  if (!order) return
  const { result } = rollFor(fight, step, order, ctx, answer)
  if (result === 'failure') return
  // The choice waits behind the rolls that are left, and behind earlier choices.
  const place = fight.steps.findLastIndex(({ kind }) => kind === 'clash') + 1
  const critical = result === 'critical'
  fight.steps.splice(place, 0, { kind: 'choice', by: step.by, at: step.at, critical })
}

const choice: StepRule<'choice'> = (fight, step, { log }, answer) => {
  const { by, critical } = step
  const { act = 'hit', foe: at = step.at } = answer
  fight.choices.push({ by, at, act, critical })
  const words = {
    hit: `strikes at ${unitName(fight, at)}`,
    block: `blocks ${unitName(fight, at)}`,
    blockAll: 'blocks everyone',
    flee: 'flees the melee',
  }
  log?.cite('melee', `${unitName(fight, by)} ${words[act]}`)
}

const clash: StepRule<'clash'> = (fight, _, { log }) => {
  const { choices } = fight
  fight.choices = []
  const guards = new Map(choices.map((one) => [one.by, one]))
  for (const one of choices.toReversed()) {
    const { by, at, act, critical } = one
    const [unit, foe] = actorAndTarget(fight, one)
    if (act === 'flee') {
      disengage(fight, unit)
      if (isStanding(unit) && unit.side !== foe.side)
        moveBy(fight, unit, foe, settings(fight.rules).stride)
    }
    if (act !== 'hit') continue
    const guard = guards.get(at)
    if (guard?.act === 'blockAll' || (guard?.act === 'block' && guard.at === by))
      log?.say(`${unitLabel(unit)}’s strike at ${unitLabel(foe)} is blocked`)
    else doNext(fight, ...land({ by, at, blow: blowFrom(meleeWeapon(unit)), critical }, 1))
  }
}

export const MELEE_RULES = { brawl, choice, clash }
