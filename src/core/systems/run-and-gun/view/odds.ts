import type { Id } from '../../../fight/schema'
import { oddsText, percent } from '../../../odds/format'
import { weaponFor } from '../fight/attack/arms'
import { rangeTo } from '../fight/movement/range'
import { topStep } from '../fight/rounds/pending'
import { currentActor } from '../fight/rounds/turn'
import type { Attack, Fight } from '../fight/schema'
import { unitAt } from '../fight/units'
import { quickOdds } from '../odds/attack-odds'
import { target } from './row-offers'
import { comingAttack } from './turn-card'

const ROWS_SHARING_A_FRAME = 8

function attackToJudge(fight: Fight, unit: Id | undefined): Attack | undefined {
  const step = topStep(fight)
  if (step)
    return step.kind === 'attack' && step.stage === 'roll' && unit === undefined ? step : undefined
  const actor = currentActor(fight)
  const aim = unit === undefined ? undefined : target(fight, unit)
  if (!actor || (unit !== undefined && aim?.type !== 'aim')) return undefined
  const coming = comingAttack(fight, actor, aim?.type === 'aim' ? aim : undefined)
  const first = coming?.aim.targets[0]
  return first !== undefined && weaponFor(fight, actor, rangeTo(fight, actor, unitAt(fight, first)))
    ? coming?.attack
    : undefined
}

export function odds(fight: Fight, unit?: Id): { short: string; text: string } | undefined {
  const attack = attackToJudge(fight, unit)
  const [first] =
    (attack && quickOdds(fight, attack, unit === undefined ? 1 : ROWS_SHARING_A_FRAME)) ?? []
  return (
    first && {
      short: `${percent(first.hitChance)} · ${Math.round(first.meanDamage)}`,
      text: oddsText(first),
    }
  )
}
