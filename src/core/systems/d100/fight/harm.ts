/** What happens when something lands: armor, wounds, limbs and stun. */
import { unitLabel } from '../../../fight/combatants'
import { countHarm } from '../../../fight/harm'
import { rollStep } from '../../../fight/roll-step'
import { unitAt } from '../../../fight/units'
import { counted, plain, signed } from '../../../words'
import { settings } from '../rulings'
import { headshotOn, HEADSHOTS, hitsPastArmor } from './plan'
import { rollPercentile, stunRoll, woundRoll, type Health } from './rolls'
import { actorAndTarget, armorLeft, doNext, type StepRule, type Unit } from './state'

function weaken(source: Unit, target: Unit, left: Health): void {
  const lost = target.strength - (left === 'dead' ? 0 : left)
  target.strength -= lost
  countHarm(source, target, lost)
  if (left === 'dead') target.dead = true
  if (lost > 0 && target.strength === 0) source.kills++
}

/** Armor takes what it can, and the rest wound one at a time. */
const hits: StepRule<'hits'> = (fight, step, { log }) => {
  const { by, at, blow, count, place } = step
  const target = unitAt(fight, step.at)
  const through = hitsPastArmor(fight, target, step)
  const stopped = count - through
  if (stopped > 0) {
    if (armorLeft(fight, target) < Infinity) target.worn += stopped
    const breaks = armorLeft(fight, target) === 0 ? ', and breaks' : ''
    log?.cite('wear', `${unitLabel(target)}’s armor stops ${counted(stopped, 'hit')}${breaks}`)
  }
  if (through === 0) return
  if (blow.stuns) doNext(fight, { kind: 'stun', by, at })
  else doNext(fight, { kind: 'wound', by, at, blow, place, more: through - 1 })
}

/** A critical goes where its maker likes. */
const place: StepRule<'place'> = (fight, step, { log }, answer) => {
  const { by, at, blow } = step
  const [source, target] = actorAndTarget(fight, step)
  const place = answer.place ?? 'head'
  if (place !== 'head') return doNext(fight, { kind: 'hits', by, at, blow, count: 1, place })
  const result = headshotOn(fight, target, blow)
  const { kills, wounds, text } = HEADSHOTS[result]
  log?.cite('head', `${unitLabel(target)} is hit in the head: ${text}`)
  if (kills) weaken(source, target, 'dead')
  if (result === 'saved') target.helmetUsed = true
  if (wounds) doNext(fight, { kind: 'wound', by, at, blow, place, more: 0 })
}

export function woundText(target: Unit, total: number, left: Health): string {
  if (total <= 0) return 'a scratch'
  if (left === 'dead') return 'dead'
  return `Strength ${target.strength} → ${left}${left === 0 ? ', unconscious and bleeding out' : ''}`
}

const wound: StepRule<'wound'> = (fight, step, ctx, answer) => {
  const { by, at, blow, place, more } = step
  const [source, target] = actorAndTarget(fight, step)
  const dice = woundRoll(target.strength, blow)
  const { roll: die, outcome: left } = rollStep(ctx, dice, answer.roll)
  const total = die + blow.mod
  ctx.log?.say(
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

const limb: StepRule<'limb'> = (fight, step, { log }, answer) => {
  if (answer.disabled === false) return
  const target = unitAt(fight, step.at)
  const limbs = step.place === 'arm' ? 'arms' : 'legs'
  target[limbs] = Math.min(2, target[limbs] + 1)
  log?.cite('limbs', `${unitLabel(target)}’s ${step.place} is incapacitated`)
}

const stun: StepRule<'stun'> = (fight, step, ctx, answer) => {
  const target = unitAt(fight, step.at)
  const { roll, outcome: fails } = rollPercentile(ctx, stunRoll(fight, target), answer.roll)
  if (fails) target.stunned = fight.round + settings(fight.rules).stunRounds
  ctx.log?.cite(
    'stun',
    `${unitLabel(target)} ${fails ? 'is stunned' : 'shakes off the stun'}`,
    `${roll} against Strength ${target.strength}`,
  )
}

export const HARM_RULES = { place, hits, wound, limb, stun }
