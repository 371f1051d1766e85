/** Resolves a round: a stack of steps, each a roll or a choice that the table can make. */
import { turnActor } from '../../../fight/actors'
import { moveBy } from '../../../fight/battlefield/groups'
import { unitLabel, unitName } from '../../../fight/combatants'
import type { RuleContext } from '../../../fight/context'
import { finishTurn } from '../../../fight/turns'
import { unitAt } from '../../../fight/units'
import { at } from '../../../lookup'
import { settings } from '../rulings'
import { BLAST_RULES } from './blast'
import { HARM_RULES } from './harm'
import { disengage, engage, MELEE_RULES } from './melee'
import { newOrder, orderText, usualTarget } from './orders'
import { drawRoll, rollPercentile } from './rolls'
import { SHOOTING_RULES } from './shooting'
import { actorAndTarget, doNext, isAble, isStanding, isStunned, orderNow, weaponAt } from './state'
import type { Answer, Fight, Step, StepRule, Unit } from './state'
import { mayReact } from './zones'

/** Steps that ask nothing. */
const AUTOMATIC = new Set<Step['kind']>(['queue', 'finish', 'clash', 'hits', 'explode'])
/** Steps that begin something, so that nothing is half done while one is next. */
export const OPENING = new Set<Step['kind']>(['draw', 'attack', 'brawl', 'choice'])

/** A step of the round itself, which is no one's. */
const roundStep = (kind: 'queue' | 'clash' | 'finish'): Step => ({ kind, by: 0, at: 0 })

const lostTheDraw = (fight: Fight, unit: Unit) =>
  fight.first !== null && unit.side !== fight.first && !isAble(fight, unit)

/** Lines the declared orders up. Melee follows the shooting, and moves come last. */
function queue(fight: Fight): void {
  const [first, second, melee]: [Step[], Step[], Step[]] = [[], [], []]
  for (const id of fight.order) {
    const turn = at(fight.turns, id)
    const unit = turnActor(fight, turn)
    const order = orderNow(fight, unit)
    if (order?.act !== 'attack' && order?.act !== 'melee') continue
    turn.status = 'waiting'
    const shooters = unit.side === (fight.first ?? 'party') ? first : second
    const step = { by: unit.id, at: order.target, turn: id }
    if (order.act === 'melee') melee.push({ kind: 'brawl', ...step })
    else shooters.push({ kind: 'attack', ...step })
  }
  doNext(fight, ...first, ...second, ...melee, roundStep('clash'), roundStep('finish'))
}

const draw: StepRule<'draw'> = (fight, step, ctx, answer) => {
  const [unit, rival] = actorAndTarget(fight, step)
  const skill = unit.sheet.firearms + unit.bonus
  const { roll, outcome: margin } = rollPercentile(ctx, drawRoll(skill), answer.roll)
  unit.bonus = 0
  ctx.log?.cite(
    'quickdraw',
    `${unitLabel(unit)} draws, with a margin of ${margin}`,
    `${roll} against Firearms ${skill}`,
  )
  if (step.rival === null)
    return doNext(fight, { kind: 'draw', by: step.at, at: step.by, rival: margin })
  const winner = margin > step.rival ? unit : rival
  if (margin !== step.rival) fight.first = winner.side
  const verdict = fight.first
    ? `${unitLabel(winner)}’s side shoots first`
    : 'It is a tie, so all fire at once'
  ctx.log?.say(verdict)
}

const finish: StepRule<'finish'> = (fight, _, { log }) => {
  const { stride } = settings(fight.rules)
  for (const unit of fight.units) {
    const order = orderNow(fight, unit)
    if (!isStanding(unit)) disengage(fight, unit)
    if (!order || !isStanding(unit) || lostTheDraw(fight, unit)) continue
    const { act, slot } = order
    const target = unitAt(fight, order.target)
    if (act === 'reload' && slot !== null && slot < unit.spent.length) unit.spent[slot] = 0
    else if (act === 'cover') unit.cover = unit.cover === 'none' ? 'partial' : 'full'
    else if ((act === 'close' || act === 'retreat') && target.side !== unit.side) {
      moveBy(fight, unit, target, act === 'close' ? -stride : stride)
      unit.cover = 'none'
    } else continue
    const rulings = act === 'reload' ? [] : ['moving']
    log?.say(`${unitLabel(unit)}: ${orderText(fight, unit, order)}`, undefined, rulings)
  }
}

const RULES: { [Kind in Step['kind']]: StepRule<Kind> } = {
  queue,
  draw,
  finish,
  ...SHOOTING_RULES,
  ...MELEE_RULES,
  ...HARM_RULES,
  ...BLAST_RULES,
}

const play: StepRule<Step['kind']> = (fight, step, ctx, answer) =>
  (RULES[step.kind] as typeof play)(fight, step, ctx, answer)

/** Whether there is still anything to it. Having dropped in this round stops no one. */
function matters(fight: Fight, step: Step): boolean {
  if (step.kind === 'queue' || step.kind === 'clash' || step.kind === 'finish') return true
  const [unit, target] = actorAndTarget(fight, step)
  switch (step.kind) {
    case 'draw':
      return true
    case 'attack':
    case 'brawl':
    case 'choice':
      return (
        unit.presence === 'present' && target.presence !== 'removed' && !lostTheDraw(fight, unit)
      )
    case 'react': {
      // A stun from this very round has yet to take hold.
      const dazed = isStunned(fight, unit) && unit.ordered !== fight.round
      const isAwake = isStanding(unit) || unit.ordered === fight.round
      const isCaught = fight.blast !== null && mayReact(fight.blast, unit.id)
      return isCaught && unit.presence === 'present' && isAwake && !dazed
    }
    case 'stun':
      return isStanding(target)
    default:
      if (step.kind in BLAST_RULES) return fight.blast !== null
      return target.presence !== 'removed' && !target.dead
  }
}

function take(fight: Fight): Step | undefined {
  const step = fight.steps.pop()
  if (step && 'turn' in step) finishTurn(fight, at(fight.turns, step.turn))
  return step
}

/** Goes on to the next step that needs the table, or to the end of the round. */
export function proceed(fight: Fight, ctx: RuleContext): void {
  for (let step = fight.steps.at(-1); step; step = fight.steps.at(-1)) {
    const live = matters(fight, step)
    if (live && !AUTOMATIC.has(step.kind)) {
      if (OPENING.has(step.kind)) fight.current = 'turn' in step ? step.turn : null
      return
    }
    take(fight)
    if (live) play(fight, step, ctx, {})
    else if ('turn' in step && lostTheDraw(fight, unitAt(fight, step.by)))
      ctx.log?.cite('quickdraw', `${unitName(fight, step.by)} is too slow, and loses the attack`)
  }
  fight.phase = 'over'
  fight.current = null
}

/** Plays the next step, or without an answer passes it over. */
export function answerStep(fight: Fight, ctx: RuleContext, answer?: Answer): void {
  const step = take(fight)
  if (!step) return
  if (answer) play(fight, step, ctx, answer)
  proceed(fight, ctx)
}

/** The orders are in. Whoever is set upon in melee can do nothing else. */
export function beginResolving(fight: Fight, ctx: RuleContext): void {
  const best: Partial<Record<Unit['side'], Unit>> = {}
  for (const unit of fight.units) {
    const order = orderNow(fight, unit)
    if (order && !isAble(fight, unit)) unit.ordered = 0
    else if (order?.act === 'melee' && isStanding(unitAt(fight, order.target)))
      engage(unit, unitAt(fight, order.target))
  }
  for (const unit of fight.units) {
    const order = orderNow(fight, unit)
    if (!order) continue
    if (unit.foes.length > 0 && order.act !== 'melee') {
      unit.order = newOrder(unit, 'melee', usualTarget(fight, unit)?.id)
      ctx.log?.cite('melee', `${unitLabel(unit)} is caught in melee, and can do nothing else`)
    } else if (order.act === 'attack' && weaponAt(unit, order.slot).type !== 'melee') {
      if (unit.cover === 'full') unit.cover = 'partial'
    }
    const attacks = unit.order?.act === 'attack' || unit.order?.act === 'melee'
    if (attacks && unit.sheet.firearms > (best[unit.side]?.sheet.firearms ?? -1))
      best[unit.side] = unit
  }
  const { party, enemy } = best
  fight.phase = 'resolve'
  doNext(fight, roundStep('queue'))
  if (fight.quickdraw && party && enemy)
    doNext(fight, { kind: 'draw', by: party.id, at: enemy.id, rival: null })
  proceed(fight, ctx)
}
