import { unitLabel } from '../../../../fight/combatants'
import { findEffect } from '../../../../fight/effects'
import { partsText, type Part } from '../../../../fight/parts'
import type { Id } from '../../../../fight/schema'
import { typedOrRolled, type RuleContext } from '../../../../fight/context'
import { at } from '../../../../lookup'
import { Refusal } from '../../../../refusal'
import { counted } from '../../../../words'
import type { CommandOf } from '../commands'
import { dieSides, guardRoll, isStationary } from '../defence/defence'
import { EFFECT, markForRound } from '../effects'
import { openStep } from '../rounds/pending'
import { forgoNextAttack } from '../rounds/turn'
import type { Attack, Fight, Strike, Unit } from '../schema'
import { outerBody, canAct, findPilot, unitAt } from '../units'
import { fixedStrike } from './plan'

/** Why the rules would not let this unit take the hit for this target, if they would not. */
export function objectionToGuard(
  fight: Fight,
  attack: Attack,
  unit: Unit,
  target: Unit,
): string | undefined {
  const body = outerBody(fight, unit)
  const isAtControls = canAct(fight, unit) && findPilot(fight, body)?.id === unit.id
  if (!isAtControls || isStationary(fight, body) || body.pinned > 0)
    return `${unitLabel(unit)} cannot get in the way.`
  if (unit.group !== target.group)
    return `${unitLabel(unit)} is not in the same group as ${unitLabel(target)}.`
  const { strikes } = attack
  if (strikes.some(({ guard }) => guard && strikes[guard.source]?.target === target.id))
    return `Someone has already taken this hit for ${unitLabel(target)}.`
  const rule = fight.rules.takeTheHit
  if (rule === 'once' && findEffect(unit, EFFECT.guarded))
    return `${unitLabel(unit)} has already taken a hit this round.`
  if (rule === 'costs-attack' && findEffect(unit, EFFECT.noAttack))
    return `${unitLabel(unit)} has no attack left to give up.`
  return undefined
}

/** The dice that a protector takes with a die showing `face`: the defence rolled afresh. */
export function guardDice(fight: Fight, unit: Unit, face: number, parts?: Part[]): number {
  return Math.max(0, guardRoll(fight, unit, face, parts))
}

/** The positions of the fresh strikes that have dice for a target, the largest first. */
function strikesToGuard({ strikes }: Attack, target: Id): number[] {
  return strikes
    .filter((strike) => strike.shot >= 0 && strike.target === target && strike.dice > 0)
    .sort((one, other) => other.dice - one.dice)
    .map((strike) => strikes.indexOf(strike))
}

function divert({ strikes }: Attack, body: Unit, guard: NonNullable<Strike['guard']>): void {
  const original = at(strikes, guard.source)
  const { burns, delays } = original
  strikes.push(Object.assign(fixedStrike(original, body, 0), { burns, delays, guard }))
}

/** Takes one die more. In concentrated fire it comes from the next strike once one is used up. */
export function raiseGuard(attack: Attack, body: Unit, target: Id): void {
  const { strikes } = attack
  const guard = strikes.findLast(
    (strike) =>
      strike.guard &&
      strike.target === body.id &&
      at(strikes, strike.guard.source).target === target,
  )?.guard
  if (!guard) return
  const usedUp = attack.concentrated && at(strikes, guard.source).dice === 0
  const source = usedUp ? strikesToGuard(attack, target)[0] : undefined
  if (source === undefined) {
    guard.quota += 1
    return
  }
  const spared = Math.max(0, guard.spared - guard.quota)
  guard.spared -= spared
  divert(attack, body, { source, quota: 1, spared })
}

/** A protector takes dice from the largest strike, or from all of a concentrated volley. */
export function takeTheHit(fight: Fight, command: CommandOf<'takeTheHit'>, ctx: RuleContext): void {
  const attack = openStep(fight, 'attack')
  const unit = unitAt(fight, command.unit)
  const target = unitAt(fight, command.target)
  const body = outerBody(fight, unit)
  const sources = strikesToGuard(attack, target.id).slice(0, attack.concentrated ? undefined : 1)
  if (sources.length === 0) throw new Refusal(`There is no hit on ${unitLabel(target)} to take.`)
  if (body.id === target.id) throw new Refusal(`${unitLabel(target)} is the one being hit.`)
  ctx.log?.warn(objectionToGuard(fight, attack, unit, target))

  const sides = dieSides(body, unit)
  const parts = ctx.log && []
  const face = sides === 0 ? 0 : typedOrRolled(ctx, command.total, 1, sides)
  let quota = guardDice(fight, unit, face, parts)
  let spared = unit.perks.bodyguard
  ctx.log?.cite(
    'takeTheHit',
    `${unitLabel(unit)} takes the hit for ${unitLabel(target)}: up to ${counted(quota, 'die', 'dice')}`,
    partsText(parts ?? []),
  )

  for (const source of sources) {
    const original = at(attack.strikes, source)
    const isLast = quota <= original.dice || source === sources.at(-1)
    const share = isLast ? quota : original.dice
    const vanish = isLast ? spared : Math.min(spared, share)
    divert(attack, body, { source, quota: share, spared: vanish })
    if (isLast) break
    quota -= share
    spared -= vanish
  }
  if (fight.rules.takeTheHit === 'once') markForRound(fight, unit, EFFECT.guarded, unit)
  if (fight.rules.takeTheHit === 'costs-attack') forgoNextAttack(fight, unit)
}
