import { unitLabel } from '../../../../fight/combatants'
import type { Log, RuleContext } from '../../../../fight/context'
import { currentTurn } from '../../../../fight/turns'
import { collapseIfFailed } from '../../../../fight/vehicles/sections'
import { callForDice } from '../defence/dodge'
import { earnCombo } from '../effects'
import { groupName } from '../movement/groups'
import { giveTurns } from '../rounds/order'
import type { Fight, Group, Unit } from '../schema'
import {
  canAct,
  death,
  groupAt,
  unitGroup,
  hasFled,
  currentHp,
  isOut,
  isStanding,
  isUp,
  maxHp,
  ownTurn,
  unitAt,
} from '../units'

export interface Cause {
  by: Unit | undefined
  /** It comes from the turn being played, so a victim tied with that turn still gets their own. */
  inTurn: boolean
}

export const NO_CAUSE: Cause = { by: undefined, inTurn: false }

function isTiedWithCurrentTurn(fight: Fight, unit: Unit): boolean {
  const current = currentTurn(fight)
  if (!current || fight.rules.ties !== 'simultaneous') return false
  const turn = ownTurn(fight, unit)
  if (turn && turn.id !== current.id && turn.slot === current.slot && turn.status !== 'done')
    return true
  return unit.crew.some((id) => isTiedWithCurrentTurn(fight, unitAt(fight, id)))
}

/** A group's last part to fall earns the party one roll on a Pick Up table. */
function owePickUp(fight: Fight, ctx: RuleContext, group: Group, killer: Unit | undefined): void {
  const whole = groupAt(fight, group.origin)
  if (group.side === 'party' || whole.looted || isStanding(fight, group)) return
  if (fight.groups.some((part) => part.origin === whole.id && isStanding(fight, part))) return
  whole.looted = true
  const roller =
    killer?.side === 'party'
      ? killer
      : fight.units.find((unit) => unit.side === 'party' && canAct(fight, unit))
  if (roller) fight.pickUps.push({ unit: roller.id, group: whole.id })
  if (whole.members.length > 1) ctx.log?.say(`${groupName(fight, whole)}: defeated`)
}

function logDrop(log: Log, unit: Unit): void {
  const dying = unit.state === 'down'
  const fate = dying ? 'down and dying' : unit.chassis ? 'destroyed' : 'dead'
  const lingers = unit.lingers ? ', but still has a simultaneous turn' : ''
  const rulings = [...(dying ? ['dying'] : []), ...(lingers ? ['ties'] : [])]
  log.say(`${unitLabel(unit)} is ${fate}${lingers}`, undefined, rulings)
}

/** Takes a unit out of the fight. A party member is only down, until the GM says otherwise. */
export function drop(
  fight: Fight,
  ctx: RuleContext,
  unit: Unit,
  cause: Cause,
  overflow = 0,
  outright = false,
): void {
  const dying = !outright && unit.side === 'party' && unit.chassis === null
  unit.state = dying ? 'down' : 'dead'
  unit.damage = Math.max(unit.damage, maxHp(fight, unit))
  unit.fire = null
  unit.lingers = cause.inTurn && isTiedWithCurrentTurn(fight, unit)
  if (ctx.log) logDrop(ctx.log, unit)
  if (unit.crew.length > 0)
    fight.wrecks.push({ vehicle: unit.id, overflow, by: cause.by?.id ?? null })

  const group = unitGroup(fight, unit)
  for (const section of collapseIfFailed<Unit>({ isOut, hasFled, death }, fight, group, ctx))
    drop(fight, ctx, section, cause)
  owePickUp(fight, ctx, group, cause.by)
}

export function creditKill(fight: Fight, victim: Unit, { by }: Cause): void {
  if (!by || by.side === victim.side) return
  by.kills += 1
  earnCombo(fight, by)
}

export function hurt(
  fight: Fight,
  ctx: RuleContext,
  target: Unit,
  amount: number,
  cause: Cause,
): void {
  if (amount <= 0 || !isUp(target)) return
  const hp = currentHp(fight, target)
  const lost = Math.min(hp, amount)
  const { by } = cause
  target.damage += lost
  target.taken += lost
  if (by && by.side !== target.side) by.dealt += lost
  if (lost < hp) return
  creditKill(fight, target, cause)
  drop(fight, ctx, target, cause, amount - hp)
}

export function revive(fight: Fight, unit: Unit): void {
  unit.state = 'up'
  unit.lingers = false
  unit.damage = Math.min(unit.damage, maxHp(fight, unit) - 1)
  if (unit.chassis) fight.wrecks = fight.wrecks.filter(({ vehicle }) => vehicle !== unit.id)
  if (unit.turn === null) giveTurns(fight, [unit])
}

/** Heals up to the most that a unit can have, and revives. With a `source`, the log tells of it. */
export function heal(
  fight: Fight,
  ctx: RuleContext,
  target: Unit,
  amount: number,
  source?: { name: string; detail?: string; rulings?: string[] },
): void {
  const before = currentHp(fight, target)
  const most = maxHp(fight, target)
  if (target.state === 'dead')
    ctx.log?.warn(`${unitLabel(target)} was ${target.chassis ? 'destroyed' : 'dead'}.`)
  if (amount > 0) {
    target.damage = Math.max(0, most - before - amount)
    if (target.state === 'down' || target.state === 'dead') revive(fight, target)
  }
  if (source) {
    const text = `${source.name} heals ${unitLabel(target)}: ${before} → ${currentHp(fight, target)} HP`
    ctx.log?.say(text, source.detail, source.rulings)
  }
  // Someone who was down as the round began has not rolled its dodge die.
  if (before === 0) callForDice(fight, ctx, [target])
}
