/** The questions that the card, the menu and the chips share. */
import { currentTarget } from '../../../fight/actors'
import { unitLabel } from '../../../fight/combatants'
import { askPool, type Called } from '../../../fight/success-pool'
import { pickFoe } from '../../../fight/view/acting'
import { choose, option, run } from '../../../fight/view/flows'
import type { Ask, Choose, Flow } from '../../../fight/view/view'
import type { Command } from '../engine'
import { outcomeText, planAttack } from '../fight/attack'
import { BREAKS, conditionsFor } from '../fight/conditions'
import { killstreakAt } from '../fight/killstreaks'
import { initiativePool, type Initiative } from '../fight/order'
import { acts, type Fight, type Unit } from '../fight/state'
import { game } from '../game'
import { isNamed } from '../sheet'
import { isGun, type Weapon } from '../weapons'

export function askAttack(fight: Fight, actor: Unit, arm: Weapon, target: Unit): Ask<Command> {
  const plan = planAttack(fight, actor, arm, target)
  const attack = { type: 'attack', unit: actor.id, target: target.id, knife: !isGun(arm) } as const
  const fire = (roll: Called | undefined) => run<Command>({ ...attack, roll })
  return askPool(isGun(arm) ? 'Shoot' : arm.name, plan, fire, (count) => outcomeText(plan, count))
}

export function conditionFlow(unit: Unit): Choose<Command> {
  const options = conditionsFor(unit.sheet).map((condition) => {
    const { label, text } = BREAKS[condition]
    return option<Command>(label, { type: 'condition', unit: unit.id, condition }, text)
  })
  return choose(`How ${unitLabel(unit)} breaks`, options)
}

/** The digit is the bonus. */
export function coverOptions(unit: Unit, command: (bonus: number) => Command): Choose<Command> {
  return choose('Cover adds to armor, and takes as many dice from their own attacks', [
    ...[1, 2, 3].map((bonus) =>
      option(`+${bonus}`, command(bonus), bonus === unit.cover ? 'now' : undefined),
    ),
    unit.cover > 0 && option('Leave cover', command(0)),
  ])
}

/** Asks each of the players in turn, for this round or the next. */
export function initiativeFlow(fight: Fight, type: 'initiative' | 'nextRound'): Flow<Command> {
  const players = fight.units.filter(
    (unit) => unit.side === 'party' && isNamed(unit.sheet) && acts(unit),
  )
  function ask(typed: Initiative[]): Flow<Command> {
    const unit = players[typed.length]
    if (!unit) return run({ type, typed })
    const asked = askPool(`${unitLabel(unit)}’s initiative`, initiativePool(fight, unit), (roll) =>
      ask([...typed, { unit: unit.id, roll }]),
    )
    return type === 'nextRound' ? asked : { ...asked, onEmpty: `Keep ${unit.initiative}` }
  }
  return ask([])
}

export function killstreakOption(fight: Fight, unit: Unit, index: number) {
  const { name, text, strike } = killstreakAt(unit, index)
  const call = (target?: number) =>
    run<Command>({ type: 'killstreak', unit: unit.id, index, target })
  const acting = { game, fight, actor: unit, target: currentTarget(game, fight, unit) }
  return option<Command>(text, () =>
    strike > 0 ? pickFoe(acting, `${name} strikes the group of`, call) : call(),
  )
}
