/** Battle Points and Friend Points. */
import { unitLabel } from '../../../../fight/combatants'
import { typedOrRolled, type RuleContext } from '../../../../fight/context'
import { at } from '../../../../lookup'
import { Refusal } from '../../../../refusal'
import type { CommandOf } from '../commands'
import { dieFace, dieInUse, setDieFace } from '../defence/defence'
import { EFFECT, markForRound } from '../effects'
import { heal } from '../harm/harm'
import { openStep } from '../rounds/pending'
import type { Fight, Unit } from '../schema'
import { outerBody, isFighting, findPilot, unitAt } from '../units'
import { rollPayload, rollShot } from './attack'
import { raiseGuard } from './take-the-hit'

export function spendPoint(ctx: RuleContext, unit: Unit, kind: 'bp' | 'fp'): void {
  if (kind === 'bp' && unit.bp > 0) unit.bp -= 1
  else if (kind === 'fp' && unit.fp > 0) unit.fp -= 1
  else ctx.log?.warn(`${unitLabel(unit)} has no ${kind.toUpperCase()} left.`)
}

export function mayReroll(fight: Fight, spender: Unit, roller: Unit): boolean {
  return (
    spender.id === roller.id || (fight.rules.reroll === 'enemy-too' && spender.side !== roller.side)
  )
}

export function reroll(fight: Fight, command: CommandOf<'reroll'>, ctx: RuleContext): void {
  const { roll, index, total } = command
  const attack = openStep(fight, 'attack')
  const rolled = roll === 'attack' ? at(attack.shots, index) : at(attack.strikes, index)
  const shown = () => ('roll' in rolled ? rolled.roll : rolled.payload)
  const before = shown()
  if (before === null) throw new Refusal(`The ${roll} is not rolled yet.`)
  const [spender, roller] = [unitAt(fight, command.unit), unitAt(fight, rolled.attacker)]
  if (!mayReroll(fight, spender, roller))
    ctx.log?.warn('A Battle Point rerolls only your own dice.')
  spendPoint(ctx, spender, 'bp')

  const keepsBetter = fight.rules.reroll === 'better'
  if ('roll' in rolled) {
    const { face } = rolled
    rollShot(fight, ctx, rolled, total)
    if (keepsBetter && (rolled.roll ?? 0) < before) Object.assign(rolled, { roll: before, face })
  } else rollPayload(ctx, attack, index, total, keepsBetter ? before : undefined)
  const whose = spender.id === roller.id ? 'the' : `${unitLabel(roller)}’s`
  const change = `${whose} ${roll}: ${before} → ${shown()}`
  ctx.log?.cite('reroll', `${unitLabel(spender)} spends a BP to reroll ${change}`)
}

/** Why the rules would not let a giver aid this ally with an FP, if they would not. */
export function objectionToAid(giver: Unit, ally: Unit): string | undefined {
  if (giver.id === ally.id) return 'A Friend Point is for someone else.'
  if (giver.side !== ally.side || ally.protected) return `${unitLabel(ally)} is not an ally.`
  if (!isFighting(giver)) return `${unitLabel(giver)} is out of the fight.`
  const again = ally.effects.some(
    ({ kind, source }) => kind === EFFECT.aided && source === giver.id,
  )
  return again ? `${unitLabel(giver)} has already aided ${unitLabel(ally)} this round.` : undefined
}

export function aid(fight: Fight, ctx: RuleContext, giver: Unit, ally: Unit): void {
  ctx.log?.warn(objectionToAid(giver, ally))
  spendPoint(ctx, giver, 'fp')
  markForRound(fight, ally, EFFECT.aided, giver)
}

export type RollToRaise =
  | { roll: 'attack' | 'payload' | 'guard' | 'table'; index: number }
  | { roll: 'dodge' | 'cover-fire'; ally: number }

interface Raisable {
  roller: Unit
  name: string
  /** Whom the roll shields, for the rolls that the roller's own FP can raise. */
  shielded?: Unit
  raise(): void
}

/** Finds the roll that an FP would raise by one. */
export function raisable(fight: Fight, which: RollToRaise): Raisable {
  switch (which.roll) {
    case 'attack':
    case 'payload': {
      const { shots, strikes } = openStep(fight, 'attack')
      const rolled = which.roll === 'attack' ? at(shots, which.index) : at(strikes, which.index)
      const sharing =
        'shot' in rolled && rolled.shot >= 0
          ? strikes.filter(({ shot, dice }) => shot === rolled.shot && dice === rolled.dice)
          : [rolled]
      const raise = () => sharing.forEach((one) => one.friendPoints++)
      return { roller: unitAt(fight, rolled.attacker), name: which.roll, raise }
    }
    case 'guard': {
      const attack = openStep(fight, 'attack')
      const { strikes } = attack
      const { guard, target } = at(strikes, which.index)
      if (!guard) throw new Refusal('No one has taken that hit.')
      const body = unitAt(fight, target)
      const shielded = unitAt(fight, at(strikes, guard.source).target)
      const raise = () => raiseGuard(attack, body, shielded.id)
      return {
        roller: findPilot(fight, body) ?? body,
        name: 'roll to take the hit',
        shielded,
        raise,
      }
    }
    case 'table': {
      const step = openStep(fight, 'table')
      const roller = unitAt(fight, step.unit)
      return { roller, name: 'table roll', raise: () => step.friendPoints++ }
    }
    case 'dodge': {
      const roller = unitAt(fight, which.ally)
      const body = outerBody(fight, roller)
      const die = dieInUse(body, roller)
      if (!die) throw new Refusal(`${unitLabel(roller)} has no dodge die to raise.`)
      const raise = () => setDieFace(body, roller, dieFace(body, roller) + 1)
      return { roller, name: `${die} die`, raise }
    }
    case 'cover-fire': {
      const shielded = outerBody(fight, unitAt(fight, which.ally))
      const effect = shielded.effects.findLast(({ kind }) => kind === EFFECT.coverFire)
      if (!effect) throw new Refusal(`${unitLabel(shielded)} has no cover fire.`)
      const roller = unitAt(fight, effect.source)
      return { roller, name: 'cover fire', shielded, raise: () => effect.value++ }
    }
  }
}

/** Your own FP raise your rolls to shield an ally, as many as you like. An ally's raise any roll. */
export function objectionToRaise(giver: Unit, { roller, shielded }: Raisable): string | undefined {
  if (giver.id !== roller.id || !shielded) return objectionToAid(giver, roller)
  return shielded.protected ? 'Friend Points are for allies, not for protected targets.' : undefined
}

export function friendPoint(
  fight: Fight,
  command: CommandOf<'friendPoint'>,
  ctx: RuleContext,
): void {
  const giver = unitAt(fight, command.unit)
  const roll = raisable(fight, command)
  const own = giver.id === roll.roller.id
  ctx.log?.warn(objectionToRaise(giver, roll))
  spendPoint(ctx, giver, 'fp')
  if (!own) markForRound(fight, roll.roller, EFFECT.aided, giver)
  roll.raise()
  ctx.log?.say(
    `${unitLabel(giver)} spends an FP: +1 to ${own ? 'the' : `${unitLabel(roll.roller)}’s`} ${roll.name}`,
  )
}

export function healFactor(fight: Fight): number {
  return fight.rules.heal === 'times-ten' ? 10 : 1
}

export function friendHeal(fight: Fight, command: CommandOf<'friendHeal'>, ctx: RuleContext): void {
  const giver = unitAt(fight, command.unit)
  const ally = unitAt(fight, command.ally)
  if (ally.chassis) ctx.log?.warn('A Friend Point heals people, not vehicles.')
  aid(fight, ctx, giver, ally)
  const face = typedOrRolled(ctx, command.total, 1, 10)
  const factor = healFactor(fight)
  const source = ctx.log && {
    name: `${unitLabel(giver)}’s FP`,
    detail: `d10 ${face}${factor > 1 ? ` × ${factor}` : ''}`,
    rulings: ['heal'],
  }
  heal(fight, ctx, ally, face * factor, source)
}
