/** What happens when something lands: armor, wounds, limbs and stun. */
import { labelOf } from '../../../encounter/combatants'
import { typedOrRolled, type Table } from '../../../encounter/table'
import { countHarm } from '../../../kit/fight/units'
import { counted, plain, signed } from '../../../words'
import { settings } from '../rulings'
import { headshotOn, lossOf, percentile, resultOf, stopsOf } from './plan'
import { armorLeft, doNext, pairOf, type Answer, type Fight, type StepOf, type Unit } from './state'

function weaken(source: Unit, target: Unit, loss: number): void {
  const lost = Math.min(target.strength, loss)
  target.strength -= lost
  countHarm(source, target, lost)
  if (loss === Infinity) target.dead = true
  if (lost > 0 && target.strength === 0) source.kills++
}

/** Armor takes what it can, and the rest wound one at a time. */
export function hits(fight: Fight, step: StepOf<'hits'>, { log }: Table): void {
  const { by, at, blow, count, place } = step
  const target = pairOf(fight, step)[1]
  const stopped = Math.min(count, stopsOf(fight, target, blow))
  if (stopped > 0) {
    if (armorLeft(fight, target) < Infinity) target.worn += stopped
    log?.say(
      `${labelOf(target)}’s armor stops ${counted(stopped, 'hit')}${armorLeft(fight, target) === 0 ? ', and breaks' : ''}`,
      undefined,
      ['wear'],
    )
  }
  if (stopped === count) return
  doNext(
    fight,
    blow.stuns
      ? { kind: 'stun', by, at }
      : { kind: 'wound', by, at, blow, place, more: count - stopped - 1 },
  )
}

/** A critical goes where its maker likes. */
export function place(fight: Fight, step: StepOf<'place'>, { log }: Table, answer: Answer): void {
  const { by, at, blow } = step
  const [source, target] = pairOf(fight, step)
  const place = answer.place ?? 'head'
  if (place !== 'head') return doNext(fight, { kind: 'hits', by, at, blow, count: 1, place })
  const result = headshotOn(fight, target, blow)
  const words = {
    kill: 'dead',
    saved: 'the heavy armor makes it a wound',
    wound: 'a wound',
    stopped: 'the armor stops it',
  }
  log?.say(`${labelOf(target)} is hit in the head: ${words[result]}`, undefined, ['head'])
  if (result === 'kill') weaken(source, target, Infinity)
  if (result === 'saved') target.helmetUsed = true
  if (result === 'saved' || result === 'wound')
    doNext(fight, { kind: 'wound', by, at, blow, place, more: 0 })
}

export function woundText(target: Unit, total: number): string {
  const loss = lossOf(total)
  if (loss === 0) return 'a scratch'
  if (loss === Infinity) return 'dead'
  const left = Math.max(0, target.strength - loss)
  return `Strength ${target.strength} → ${left}${left === 0 ? ', unconscious and bleeding out' : ''}`
}

export function wound(fight: Fight, step: StepOf<'wound'>, table: Table, answer: Answer): void {
  const { by, at, blow, place, more } = step
  const [source, target] = pairOf(fight, step)
  const die = typedOrRolled(table, answer.roll, 1, 6)
  const total = die + blow.mod
  table.log?.say(
    `${labelOf(target)} takes a wound of ${plain(total)}: ${woundText(target, total)}`,
    blow.mod === 0 ? undefined : `Die ${die}, wound mod ${signed(blow.mod)}`,
  )
  weaken(source, target, lossOf(total))
  doNext(
    fight,
    (place === 'arm' || place === 'leg') && { kind: 'limb', by, at, place },
    more > 0 && { kind: 'wound', by, at, blow, place: 'body', more: more - 1 },
  )
}

export function limb(fight: Fight, step: StepOf<'limb'>, { log }: Table, answer: Answer): void {
  if (answer.disabled === false) return
  const target = pairOf(fight, step)[1]
  const limbs = step.place === 'arm' ? 'arms' : 'legs'
  target[limbs] = Math.min(2, target[limbs] + 1)
  log?.say(`${labelOf(target)}’s ${step.place} is incapacitated`, undefined, ['limbs'])
}

export function stun(fight: Fight, step: StepOf<'stun'>, table: Table, answer: Answer): void {
  const target = pairOf(fight, step)[1]
  const roll = percentile(table, answer.roll)
  const fails = resultOf(roll, target.strength, fight.rules) === 'failure'
  if (fails) target.stunned = fight.round + settings(fight.rules).stunRounds
  table.log?.say(
    `${labelOf(target)} ${fails ? 'is stunned' : 'shakes off the stun'}`,
    `${roll} against Strength ${target.strength}`,
    ['stun'],
  )
}
