/** What happens when something lands: armor, wounds, limbs and stun. */
import { unitLabel } from '../../../fight/combatants'
import { countHarm } from '../../../fight/harm'
import { rollStep } from '../../../fight/roll-step'
import type { Table } from '../../../fight/table'
import { counted, plain, signed } from '../../../words'
import { settings } from '../rulings'
import { HEADSHOTS, headshotOn, hitsPastArmor } from './plan'
import { rollPercentile, stunRoll, woundRoll, type Health } from './rolls'
import {
  armorLeft,
  doNext,
  actorAndTarget,
  type Answer,
  type Fight,
  type StepOf,
  type Unit,
} from './state'

function weaken(source: Unit, target: Unit, left: Health): void {
  const lost = target.strength - (left === 'dead' ? 0 : left)
  target.strength -= lost
  countHarm(source, target, lost)
  if (left === 'dead') target.dead = true
  if (lost > 0 && target.strength === 0) source.kills++
}

/** Armor takes what it can, and the rest wound one at a time. */
export function hits(fight: Fight, step: StepOf<'hits'>, { log }: Table): void {
  const { by, at, blow, count, place } = step
  const target = actorAndTarget(fight, step)[1]
  const through = hitsPastArmor(fight, target, step)
  const stopped = count - through
  if (stopped > 0) {
    if (armorLeft(fight, target) < Infinity) target.worn += stopped
    log?.say(
      `${unitLabel(target)}’s armor stops ${counted(stopped, 'hit')}${armorLeft(fight, target) === 0 ? ', and breaks' : ''}`,
      undefined,
      ['wear'],
    )
  }
  if (through === 0) return
  doNext(
    fight,
    blow.stuns
      ? { kind: 'stun', by, at }
      : { kind: 'wound', by, at, blow, place, more: through - 1 },
  )
}

/** A critical goes where its maker likes. */
export function place(fight: Fight, step: StepOf<'place'>, { log }: Table, answer: Answer): void {
  const { by, at, blow } = step
  const [source, target] = actorAndTarget(fight, step)
  const place = answer.place ?? 'head'
  if (place !== 'head') return doNext(fight, { kind: 'hits', by, at, blow, count: 1, place })
  const result = headshotOn(fight, target, blow)
  const { kills, wounds, text } = HEADSHOTS[result]
  log?.say(`${unitLabel(target)} is hit in the head: ${text}`, undefined, ['head'])
  if (kills) weaken(source, target, 'dead')
  if (result === 'saved') target.helmetUsed = true
  if (wounds) doNext(fight, { kind: 'wound', by, at, blow, place, more: 0 })
}

export function woundText(target: Unit, total: number, left: Health): string {
  if (total <= 0) return 'a scratch'
  if (left === 'dead') return 'dead'
  return `Strength ${target.strength} → ${left}${left === 0 ? ', unconscious and bleeding out' : ''}`
}

export function wound(fight: Fight, step: StepOf<'wound'>, table: Table, answer: Answer): void {
  const { by, at, blow, place, more } = step
  const [source, target] = actorAndTarget(fight, step)
  const { roll: die, outcome: left } = rollStep(
    table,
    woundRoll(target.strength, blow),
    answer.roll,
  )
  const total = die + blow.mod
  table.log?.say(
    `${unitLabel(target)} takes a wound of ${plain(total)}: ${woundText(target, total, left)}`,
    blow.mod === 0 ? undefined : `Die ${die}, wound mod ${signed(blow.mod)}`,
  )
  weaken(source, target, left)
  doNext(
    fight,
    (place === 'arm' || place === 'leg') && { kind: 'limb', by, at, place },
    more > 0 && { kind: 'wound', by, at, blow, place: 'body', more: more - 1 },
  )
}

export function limb(fight: Fight, step: StepOf<'limb'>, { log }: Table, answer: Answer): void {
  if (answer.disabled === false) return
  const target = actorAndTarget(fight, step)[1]
  const limbs = step.place === 'arm' ? 'arms' : 'legs'
  target[limbs] = Math.min(2, target[limbs] + 1)
  log?.say(`${unitLabel(target)}’s ${step.place} is incapacitated`, undefined, ['limbs'])
}

export function stun(fight: Fight, step: StepOf<'stun'>, table: Table, answer: Answer): void {
  const target = actorAndTarget(fight, step)[1]
  const { roll, outcome: fails } = rollPercentile(table, stunRoll(fight, target), answer.roll)
  if (fails) target.stunned = fight.round + settings(fight.rules).stunRounds
  table.log?.say(
    `${unitLabel(target)} ${fails ? 'is stunned' : 'shakes off the stun'}`,
    `${roll} against Strength ${target.strength}`,
    ['stun'],
  )
}
