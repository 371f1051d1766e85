/** Passes: everyone's first action in initiative order, then everyone's second. Each action is a turn. */
import { turnActor } from '../../../fight/actors'
import { unitLabel } from '../../../fight/combatants'
import { unitTurns } from '../../../fight/indexes'
import { part, type Part } from '../../../fight/parts'
import { beginRound } from '../../../fight/rounds'
import type { Id } from '../../../fight/schema'
import { throwPool, type Called } from '../../../fight/success-pool'
import type { RuleContext } from '../../../fight/context'
import * as turns from '../../../fight/turns'
import { unitAt } from '../../../fight/units'
import { clamp } from '../../../limits'
import { at } from '../../../lookup'
import { settings } from '../rulings'
import { isNamed, perkBoost } from '../sheet'
import { noticeWounds } from './harm'
import { threatsTo } from './onlookers'
import { decay, encounter } from './points'
import {
  actionPoints,
  acts,
  dicePool,
  streakBoost,
  type Fight,
  type Turn,
  type Unit,
} from './state'

/** Fast Mover's move follows every other pass. */
export const FREE_PASS = 100
const MOST_INITIATIVE = 999
/** A log line lists no more initiatives than this. */
const FEW = 20

export interface Initiative {
  unit: Id
  roll?: Called | undefined
}

/** By pass, then initiative, then Combat, and then the party first. */
function turnSlot({ initiative, sheet, side }: Unit, pass: number): number {
  return (
    pass * 1e6 + (MOST_INITIATIVE - initiative) * 1e3 + 999 - sheet.combat * 2 - +(side === 'party')
  )
}

function newTurn(id: Id, unit: Unit, pass: number): Turn {
  return { id, actors: [unit.id], slot: turnSlot(unit, pass), status: 'waiting', pass }
}

export const currentPass = (fight: Fight) => turns.currentTurn(fight)?.pass ?? 0

/** Its actions that are still to come, without a free move. */
export const actionsLeft = (fight: Fight, unit: Unit) =>
  unitTurns(fight, unit.id)
    .filter(({ status, pass }) => status !== 'done' && pass !== FREE_PASS)
    .sort((one, other) => one.pass - other.pass)

/** Someone Tactical turns to an immediate threat. */
export function faceThreat(fight: Fight, unit: Unit): void {
  if (unit.broken !== 'tactical') return
  const threats = threatsTo(fight, unit)
  if (threats[0] && !threats.some(({ id }) => id === unit.target)) unit.target = threats[0].id
}

/** Moves on from an action that is done, and past anyone who is out. */
export function advance(fight: Fight): void {
  if (fight.pending) return
  const turn = turns.currentTurn(fight)
  if (turn && turn.status !== 'done' && acts(turnActor(fight, turn))) return
  const next = turns.moveToNextTurn(fight, (one) => acts(turnActor(fight, one)))
  if (next) faceThreat(fight, turnActor(fight, next))
}

/** Uses up a combatant's next actions, and says whether it had that many. */
export function spend(fight: Fight, unit: Unit, actions: number): boolean {
  const turn = turns.currentTurn(fight)
  if (actions > 0 && turn?.actors[0] === unit.id && turn.status !== 'done') {
    turns.finishTurn(fight, turn)
    actions--
  }
  if (actions === 0) return true
  const later = actionsLeft(fight, unit).slice(0, actions)
  for (const one of later) turns.finishTurn(fight, one)
  return later.length === actions
}

export function initiativePool(fight: Fight, unit: Unit, parts?: Part[]) {
  const dice =
    part(parts, 'Combat', unit.sheet.combat, 'initiative') +
    perkBoost(unit.sheet, 'initiative', parts) +
    streakBoost(unit, 'initiative', parts)
  return dicePool(fight, dice)
}

function rollInitiative(
  fight: Fight,
  unit: Unit,
  roll: Called | undefined,
  ctx: RuleContext,
): number {
  return Math.min(MOST_INITIATIVE, throwPool(ctx, initiativePool(fight, unit), roll).successes)
}

/** Gives each of these a turn in every pass that they act in, from this one on. */
function deal(
  fight: Fight,
  units: readonly Unit[],
  from: number,
  give: (unit: Unit, pass: number) => void,
): void {
  const { mostActions } = settings(fight.rules)
  const passes: Unit[][] = []
  for (const unit of units) {
    const last = Math.min(mostActions, actionPoints(unit))
    for (let pass = from; pass <= last; pass++) (passes[pass - from] ??= []).push(unit)
  }
  for (const [index, actors] of passes.entries())
    for (const unit of actors) give(unit, from + index)
  for (const unit of units) {
    if (unit.sheet.fastMover > 0) give(unit, FREE_PASS)
    unit.seated = fight.round
    unit.freeHands = 0
    unit.freeCover = 0
  }
}

function byInitiative(units: readonly Unit[]): Unit[] {
  return units.toSorted((one, other) => turnSlot(one, 0) - turnSlot(other, 0))
}

function sayOrder(units: Unit[], { log }: RuleContext): void {
  if (!log) return
  const first = units.slice(0, FEW).map((unit) => `${unitLabel(unit)} (${unit.initiative})`)
  log.cite('initiative', 'Initiative', first.join(', ') + (units.length > FEW ? '…' : ''))
}

export function nextRound(fight: Fight, typed: readonly Initiative[], ctx: RuleContext): void {
  if (fight.round > 0) for (const unit of fight.units) decay(fight, unit, ctx)
  beginRound(fight, ctx)
  for (const unit of fight.units) {
    noticeWounds(fight, unit, ctx)
    encounter(fight, unit, ctx)
  }
  const actors = fight.units.filter(acts)
  const shared = new Map<Id, number>()
  for (const unit of actors) {
    const roll = typed.find((one) => one.unit === unit.id)?.roll
    const shares = !isNamed(unit.sheet) && roll === undefined
    unit.initiative =
      (shares ? shared.get(unit.group) : undefined) ?? rollInitiative(fight, unit, roll, ctx)
    if (shares) shared.set(unit.group, unit.initiative)
  }
  const inOrder = byInitiative(actors)
  sayOrder(inOrder, ctx)
  const list: Turn[] = []
  deal(fight, inOrder, 1, (unit, pass) => list.push(newTurn(list.length, unit, pass)))
  turns.setOrder(fight, list)
}

/** Gives a newcomer, or someone who is up again, the passes that are left. */
export function seat(fight: Fight, unit: Unit, ctx: RuleContext): void {
  if (!acts(unit) || unit.seated === fight.round) return
  const before = fight.units[unit.id - 1]
  const shares = before?.group === unit.group && !isNamed(before.sheet) && !isNamed(unit.sheet)
  unit.initiative = shares ? before.initiative : rollInitiative(fight, unit, undefined, ctx)
  deal(fight, [unit], currentPass(fight) || FREE_PASS, (_, pass) =>
    turns.insertTurn(fight, newTurn(fight.turns.length, unit, pass)),
  )
}

/** Whoever has acted in a pass stays done. */
export function setInitiative(fight: Fight, typed: readonly Initiative[], ctx: RuleContext): void {
  const units = typed.map(({ unit: id, roll }) => {
    const unit = unitAt(fight, id)
    if (roll !== undefined) unit.initiative = rollInitiative(fight, unit, roll, ctx)
    for (const turn of unitTurns(fight, id)) turn.slot = turnSlot(unit, turn.pass)
    return unit
  })
  sayOrder(byInitiative(units), ctx)
  turns.setOrder(fight, fight.turns)
}

export function setActions(fight: Fight, unit: Unit, wanted: number): void {
  const left = actionsLeft(fight, unit)
  const count = clamp(wanted, 0, settings(fight.rules).mostActions)
  for (const turn of left.slice(count)) turns.finishTurn(fight, turn)
  const last = left.at(-1)?.pass ?? currentPass(fight)
  for (let more = 1; more <= count - left.length; more++) {
    const pass = Math.min(FREE_PASS - 1, last + more)
    turns.insertTurn(fight, newTurn(fight.turns.length, unit, pass))
  }
  advance(fight)
}

/** Takes its next action out of order. One who has none left gets one. */
export function actNow(fight: Fight, unit: Unit): void {
  if (!acts(unit)) return
  if (actionsLeft(fight, unit).length === 0) setActions(fight, unit, 1)
  fight.current = at(actionsLeft(fight, unit), 0).id
}
