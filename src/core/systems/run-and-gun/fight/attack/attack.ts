/** Declaring an attack and rolling its dice. `apply.ts` lands it. */
import { checkDiceCount } from '../../../../dice/dice'
import { impossibleTotal } from '../../../../dice/notation'
import { typedOrRolled, type RuleContext } from '../../../../fight/context'
import { at } from '../../../../lookup'
import { Refusal } from '../../../../refusal'
import type { CommandOf } from '../commands'
import { openStep, topStep } from '../rounds/pending'
import { beginAction, spendAttack } from '../rounds/turn'
import type { Aim, Attack, Fight, Shot, Strike, Unit } from '../schema'
import { actingUnits, rowName, unitAt, unitsAt } from '../units'
import { shotDice } from './arithmetic'
import { useAmmo, chosenWeapon } from './arms'
import { isRolled, measure, needsPayload, updateStage } from './measure'
import { newShot, newStrike, skillDie, weaponOfShot } from './plan'
import { joinHeldDice } from './set-aside'
import { aimer, resolveAim, attackWarnings, fillTargets, targetsWithin } from './targets'

/** Those of a squad who have not used their attack, or all of them once none is left. */
export function findShooters(fight: Fight, unit: Unit): Unit[] {
  if (unit.squad === null) return [unit]
  const actors = actingUnits(fight, unit)
  const fresh = actors.filter(({ attackedIn }) => attackedIn !== fight.round)
  return fresh.length > 0 ? fresh : actors
}

/** Whom a volley that is spread out picks from: those that it is aimed at, and then the nearest. */
function spreadOver(fight: Fight, shooters: readonly Unit[], aim: Aim): Unit[] {
  const first = at(shooters, 0)
  const { range } = chosenWeapon(fight, first, aim.weapon)
  const aimedAt = unitsAt(fight, aim.targets)
  const others = targetsWithin(fight, first, range, shooters.length)
  return aimedAt.concat(others.filter((other) => !aimedAt.includes(other)))
}

/** An attack before any dice. It changes nothing, so the card and the odds can show it too. */
export function planAttack(
  fight: Fight,
  shooters: readonly Unit[],
  aim: Aim,
  cause: 'turn' | 'free',
): Attack {
  const volley = shooters.length > 1 ? aim.volley : 'one'
  const spread = volley === 'spread' ? spreadOver(fight, shooters, aim) : undefined
  const chosen = unitsAt(fight, aim.targets)
  const shots: Shot[] = []
  const strikes: Strike[] = []
  for (const shooter of shooters) {
    const shot = shots.length
    const weapon = chosenWeapon(fight, shooter, aim.weapon)
    const targets = spread
      ? unitsAt(fight, fillTargets(fight, shooter, weapon, at(spread, shot % spread.length)))
      : chosen
    const moving = cause === 'turn' && (aim.movesAfter || shooter.movedIn === fight.round)
    shots.push(newShot(fight, shooter, aim.weapon, targets, moving))
    for (const target of targets) strikes.push(newStrike(fight, shooter, weapon, shot, target))
  }
  const concentrated = volley === 'concentrate'
  return { kind: 'attack', cause, stage: 'roll', concentrated, shots, strikes }
}

export function rollShot(fight: Fight, ctx: RuleContext, shot: Shot, typed?: number): void {
  if (typed !== undefined) {
    ctx.log?.warn(impossibleTotal(shotDice(fight, shot), typed))
    shot.roll = typed
    shot.face = null
    return
  }
  const weapon = weaponOfShot(fight, shot)
  const skill = ctx.dice.roll(1, skillDie(unitAt(fight, shot.attacker), weapon))
  const face = shot.stationary === 'all' ? 0 : ctx.dice.roll(1, weapon.attackDie)
  shot.roll = skill + face
  shot.face = face
}

/** A typed total is for the next shot. Without one, the app rolls all that are left. */
function rollShots(
  fight: Fight,
  ctx: RuleContext,
  attack: Attack,
  typed: number | undefined,
): void {
  for (const shot of attack.shots) {
    if (isRolled(shot)) continue
    if (shot.roll === null) {
      useAmmo(fight, ctx, unitAt(fight, shot.holder), shot.slot)
      rollShot(fight, ctx, shot, typed)
    } else shot.face = typedOrRolled(ctx, typed, 1, weaponOfShot(fight, shot).attackDie)
    if (typed !== undefined) break
  }
  measure(fight, attack)
}

/** The free attack that is open and not yet rolled, whose shooter and weapon can still change. */
export function unrolledFreeAttack(fight: Fight): Attack | undefined {
  const step = topStep(fight)
  return step?.kind === 'attack' && step.cause === 'free' && step.shots[0]?.roll === null
    ? step
    : undefined
}

export function aim(fight: Fight, command: CommandOf<'aim'>): void {
  const unit = unitAt(fight, command.unit)
  const free = unrolledFreeAttack(fight)
  if (!free) {
    aimer(fight, unit).aim = resolveAim(fight, unit, command)
    return
  }
  const targets = command.targets ?? free.strikes.map(({ target }) => target)
  const chosen = resolveAim(fight, unit, { ...command, targets })
  fight.pending[fight.pending.length - 1] = planAttack(fight, [unit], chosen, 'free')
}

export function attack(fight: Fight, command: CommandOf<'attack'>, ctx: RuleContext): void {
  const unit = unitAt(fight, command.unit)
  const chosen = resolveAim(fight, unit, command)
  if (chosen.targets.length === 0) throw new Refusal(`${rowName(fight, unit)} has no target.`)
  beginAction(fight, ctx, unit)
  ctx.log?.warn(...attackWarnings(fight, unit, chosen.weapon, unitsAt(fight, chosen.targets)))
  const shooters = findShooters(fight, unit)
  const planned = planAttack(fight, shooters, chosen, 'turn')
  aimer(fight, unit).aim = chosen
  spendAttack(fight, ctx, shooters)
  joinHeldDice(fight, planned)
  rollShots(fight, ctx, planned, command.total)
  fight.pending.push(planned)
}

export function attackRoll(
  fight: Fight,
  { total }: CommandOf<'attackRoll'>,
  ctx: RuleContext,
): void {
  rollShots(fight, ctx, openStep(fight, 'attack'), total)
}

/** Rolls a strike's payload. The targets of one shot share the roll where their dice match. */
export function rollPayload(
  ctx: RuleContext,
  { strikes }: Attack,
  index: number,
  typed: number | undefined,
  atLeast?: number,
): void {
  const strike = at(strikes, index)
  if (typed === undefined) checkDiceCount(strike.dice)
  const rolled = typedOrRolled(ctx, typed, strike.dice, strike.die)
  const total = atLeast === undefined ? rolled : Math.max(atLeast, rolled)
  const before = strike.payload
  strike.payload = total
  if (strike.shot < 0) return
  // The strikes of one shot stand side by side, so a large volley is not searched from end to end.
  let next = index
  while (next > 0 && strikes[next - 1]?.shot === strike.shot) next--
  for (let other = strikes[next]; other?.shot === strike.shot; other = strikes[++next])
    if (other.dice === strike.dice && other.payload === before) other.payload = total
}

export function payload(fight: Fight, { total }: CommandOf<'payload'>, ctx: RuleContext): void {
  const attack = openStep(fight, 'attack')
  if (attack.stage === 'roll') throw new Refusal('Roll the attack before its payload.')
  for (const [index, strike] of attack.strikes.entries()) {
    if (!needsPayload(fight, attack, strike)) continue
    rollPayload(ctx, attack, index, total)
    if (total !== undefined) return updateStage(fight, attack)
  }
  attack.stage = 'apply'
}

export function overwrite(fight: Fight, command: CommandOf<'overwrite'>, ctx: RuleContext): void {
  const { strike: index, field, value } = command
  const strike = at(openStep(fight, 'attack').strikes, index)
  if (field === 'payload') strike.payload = typedOrRolled(ctx, value, strike.dice, strike.die)
  else {
    // Hits that were fixed earlier are nothing but their dice.
    const edited = field === 'hits' && strike.shot < 0 ? 'dice' : field
    const canBeNegative = edited === 'attack' || edited === 'defence' || edited === 'hits'
    strike.edits = { ...strike.edits, [edited]: canBeNegative ? value : Math.max(0, value) }
  }
}

export function decline(fight: Fight, _command: unknown, ctx: RuleContext): void {
  const free = unrolledFreeAttack(fight)
  if (!free) throw new Refusal('Only a free attack that is not yet rolled can be declined.')
  const shooter = unitAt(fight, at(free.shots, 0).attacker)
  ctx.log?.say(`${rowName(fight, shooter)} lets the free attack go`)
  fight.pending.pop()
}
