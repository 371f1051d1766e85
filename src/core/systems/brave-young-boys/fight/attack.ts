/** One attack. The table, the odds and the forecast all read the same plan. */
import type { ActionRule } from '../../../fight/actions'
import { unitLabel } from '../../../fight/combatants'
import { citedRulings, part, partsText, type Part } from '../../../fight/parts'
import type { Stored } from '../../../fight/sheet-schemas'
import { thrownText, throwPool, type Called } from '../../../fight/success-pool'
import type { RuleContext } from '../../../fight/context'
import { unitAt } from '../../../fight/units'
import { spendShots } from '../../../fight/weapons'
import { bracketName } from '../ranges'
import { settings } from '../rulings'
import type { actions } from '../schemas'
import { loadWarnings } from '../sheet'
import { ammoCapacity, isGun, weaponReach, type Weapon } from '../weapons'
import { underFire, wound } from './harm'
import { rememberAttack } from './onlookers'
import { show } from './points'
import * as state from './state'
import { attackDice, damageMultiplier, type Fight, type Stance, type Unit } from './state'

export type Plan = ReturnType<typeof planSwing>

export type Working = Record<'pool' | 'lost' | 'second' | 'multiplier', Part[]>
export const newWorking = (): Working => ({ pool: [], lost: [], second: [], multiplier: [] })

type Swing = ReturnType<typeof newSwing>

/** The attacker's half of a plan, which is the same at every target. `stance` tries another one. */
export function newSwing(
  fight: Fight,
  unit: Unit,
  arm: Weapon,
  stance: Stance = unit,
  working?: Working,
) {
  return {
    combat: unit.sheet.combat,
    dice: attackDice(fight, unit, working?.pool, arm, stance),
    multiplier: Math.max(0, damageMultiplier(fight, unit, working?.multiplier, arm)),
  }
}

export function planSwing(fight: Fight, swing: Swing, target: Unit, working?: Working) {
  const reading = settings(fight.rules).armor
  const armor = state.finalArmor(fight, target)
  const dice =
    swing.dice +
    part(working?.pool, 'armor', reading === 'dice' ? 0 - armor : 0, 'armor') +
    part(working?.pool, 'their cover', reading === 'successes' ? 0 : 0 - target.cover, 'cover')
  const { count, sides, target: needs } = state.dicePool(fight, dice)
  return {
    count,
    sides,
    target: needs,
    /** The pool before it is floored at no dice. */
    dice,
    /** Successes that come off the roll. */
    lost:
      reading === 'successes' ? Math.max(0, state.armorAndCover(fight, target, working?.lost)) : 0,
    /** With two rolls, the damage dice before the attack's successes are added. */
    second:
      reading === 'two-rolls'
        ? part(working?.second, 'Combat', swing.combat) +
          part(working?.second, 'armor', -armor, 'armor')
        : null,
    multiplier: swing.multiplier,
  }
}

export function planAttack(fight: Fight, unit: Unit, arm: Weapon, target: Unit, working?: Working) {
  return planSwing(fight, newSwing(fight, unit, arm, unit, working), target, working)
}

export const canHarm = ({ count, lost, second, multiplier }: Plan) =>
  count > lost && multiplier > 0 && (second === null || second + count > 0)

export const netSuccesses = (plan: Plan, successes: number) => Math.max(0, successes - plan.lost)

export function outcomeText(plan: Plan, successes: number): string {
  const net = netSuccesses(plan, successes)
  if (net === 0) return 'a miss'
  return plan.second === null ? `${net * plan.multiplier} damage` : 'a hit'
}

export const saveDiceFor = (fight: Fight, target: Unit) =>
  target.sheet.type === 'elite' ? settings(fight.rules).saveDice : 0

export const reaches = (fight: Fight, unit: Unit, arm: Weapon, target: Unit) =>
  state.bracketTo(fight, unit, target) <= weaponReach(arm)

export const outOfRange = (fight: Fight, arm: Weapon) =>
  `${arm.name} reaches no farther than ${bracketName(weaponReach(arm), fight.rules)}, bracket ${weaponReach(arm)}.`

export function attackWarnings(fight: Fight, unit: Unit, arm: Weapon, target: Unit): string[] {
  return [
    isGun(arm) && state.isEmpty(unit) && `${arm.name} is empty.`,
    !reaches(fight, unit, arm, target) && outOfRange(fight, arm),
    target.side === unit.side && `${unitLabel(target)} is on the same side.`,
    state.isOut(target) && `${unitLabel(target)} is already dead.`,
    ...(isGun(arm) && unit.held !== 0 ? loadWarnings(unit.sheet) : []),
  ].filter((warning) => warning !== false)
}

type OpenRoll = Omit<NonNullable<Fight['pending']>, 'unit' | 'target'>
/** What a roll leads to: damage, another roll, or nothing. */
export type Outcome = number | OpenRoll | null

/** An elite mook gets a save before any damage. */
function damageOrSave(fight: Fight, target: Unit, damage: number): Outcome {
  const dice = damage > 0 && !state.isOut(target) ? saveDiceFor(fight, target) : 0
  return dice === 0 ? damage : { roll: 'save', dice, amount: damage }
}

export function afterAttack(fight: Fight, plan: Plan, target: Unit, successes: number): Outcome {
  const net = netSuccesses(plan, successes)
  if (net === 0) return null
  if (plan.second === null) return damageOrSave(fight, target, net * plan.multiplier)
  return { roll: 'damage', dice: Math.max(0, plan.second + net), amount: plan.multiplier }
}

export function afterRoll(fight: Fight, open: OpenRoll, target: Unit, successes: number): Outcome {
  if (open.roll === 'damage') return damageOrSave(fight, target, successes * open.amount)
  return successes > 0 ? null : open.amount
}

function apply(fight: Fight, unit: Unit, target: Unit, outcome: Outcome, ctx: RuleContext): void {
  if (outcome === null) return
  if (typeof outcome === 'number') return wound(fight, unit, target, outcome, ctx)
  const { roll, dice, amount } = outcome
  fight.pending = { roll, unit: unit.id, target: target.id, dice, amount }
}

type Attack = ActionRule<Fight, Stored<typeof actions.attack>>

export const attack: Attack = (fight, unit, action, ctx) => {
  const { log } = ctx
  const target = unitAt(fight, action.target)
  const arm = (action.knife ? undefined : state.gunInHand(unit)) ?? state.carriedKnife(unit)
  const working = log && newWorking()
  const plan = planAttack(fight, unit, arm, target, working)
  log?.warn(...attackWarnings(fight, unit, arm, target))
  const thrown = throwPool(ctx, plan, action.roll)
  if (log && working) {
    const lost = plan.lost > 0 ? ` Successes lost: ${partsText(working.lost)}.` : ''
    log.say(
      `${unitLabel(unit)} attacks ${unitLabel(target)}: ${outcomeText(plan, thrown.successes)}`,
      `${arm.name}, ${plan.count}d${plan.sides} at ${plan.target}+ (${partsText(working.pool)}). ${thrownText(thrown)}.${lost} Multiplier: ${partsText(working.multiplier)}.`,
      citedRulings(Object.values(working).flat()),
    )
  }
  if (ammoCapacity(arm) > 0 && !state.isEmpty(unit)) spendShots(unit, 1)
  unit.byHand.dice = 0
  unit.byHand.damage = 0
  rememberAttack(fight, unit, target)
  unit.target = target.id
  unit.attacks++
  if (unit.hidden) show(fight, unit, ctx)
  const outcome = afterAttack(fight, plan, target, thrown.successes)
  underFire(fight, target, outcome !== null, ctx)
  apply(fight, unit, target, outcome, ctx)
}

/** Makes the roll that a hit waits for. */
export function resolve(fight: Fight, called: Called | undefined, ctx: RuleContext): void {
  const { pending } = fight
  if (!pending) return
  fight.pending = null
  const [unit, target] = [unitAt(fight, pending.unit), unitAt(fight, pending.target)]
  const thrown = throwPool(ctx, state.dicePool(fight, pending.dice), called)
  const outcome = afterRoll(fight, pending, target, thrown.successes)
  const isSave = pending.roll === 'save'
  ctx.log?.say(
    isSave
      ? `${unitLabel(target)} ${outcome === null ? 'makes' : 'fails'} the save`
      : `${unitLabel(unit)} rolls ${thrown.successes * pending.amount} damage`,
    `${thrownText(thrown)}.`,
    [isSave ? 'mooks' : 'armor'],
  )
  apply(fight, unit, target, outcome, ctx)
}

export function resolveAll(fight: Fight, ctx: RuleContext): void {
  while (fight.pending) resolve(fight, undefined, ctx)
}
