/** An explosive, from where it lands to whom it wounds. */
import { labelOf, nameOf } from '../../../encounter/combatants'
import type { Id } from '../../../encounter/schema'
import { typedOrRolled, type Table } from '../../../encounter/table'
import { groupDistance } from '../../../fight/battlefield'
import { fallenAtFront } from '../../../kit/fight/indexes'
import { clamp, groupOf, unitAt } from '../../../kit/fight/units'
import { capitalised, counted } from '../../../words'
import { settings } from '../rulings'
import type { Weapon } from '../weapons'
import { BLAST_DICE, blowOf, IN_THE_FACE, percentile, resultOf, type Result } from './plan'
import {
  doNext,
  isOut,
  isStanding,
  pairOf,
  weaponAt,
  type Answer,
  type Blast,
  type Fight,
  type Reaction,
  type Step,
  type StepOf,
  type Unit,
} from './state'

export const REACTIONS: Record<Reaction, string> = {
  kick: 'Kick it away',
  return: 'Throw it back',
  jump: 'Jump on it',
  cover: 'Get behind cover',
}

export const SCATTERS = ['some of the intended targets', 'nothing', 'an unintended target']

export const explosiveOf = (fight: Fight, blast: Blast) =>
  weaponAt(unitAt(fight, blast.owner), blast.slot)
const hasFarArea = (weapon: Weapon) => weapon.area.length > 1

/** Our suggestion, which the GM can change. */
function caughtAround(fight: Fight, target: Unit, weapon: Weapon): Pick<Blast, 'close' | 'far'> {
  const { closeCatch, farCatch } = settings(fight.rules)
  const [inner = 0, outer = inner] = weapon.area
  const zones = { close: [target.id], far: [] as Id[] }
  const room = closeCatch + (hasFarArea(weapon) ? farCatch : 0)
  const near = groupOf(fight, target)
  for (let place = fallenAtFront({ isOut }, fight, near); place < near.members.length; place++) {
    if (zones.close.length + zones.far.length >= room) break
    const id = near.members[place] as Id
    const unit = unitAt(fight, id)
    const close = zones.close.length < closeCatch
    // Only a cone goes through walls.
    const sheltered = unit.cover === 'full' && !(close && weapon.penetrating)
    if (id !== target.id && isStanding(unit) && !sheltered) zones[close ? 'close' : 'far'].push(id)
  }
  for (const group of fight.groups) {
    if (group.side === near.side) continue
    const distance = groupDistance(fight, group, near)
    // A cone points away from whoever fired it.
    const close = distance <= inner && !weapon.penetrating
    if (!close && distance > outer) continue
    for (const id of group.members) {
      const unit = unitAt(fight, id)
      if (isStanding(unit) && unit.cover !== 'full') zones[close ? 'close' : 'far'].push(id)
    }
  }
  return zones
}

export function launch(
  fight: Fight,
  unit: Unit,
  target: Unit,
  slot: Id | null,
  result: Result,
): void {
  const weapon = weaponAt(unit, slot)
  const timed = weapon.type === 'launched' || result === 'critical'
  const by = unit.id
  fight.blast = {
    by,
    owner: by,
    slot,
    ...caughtAround(fight, target, weapon),
    timed,
    handled: false,
    smothered: false,
  }
  doNext(fight, { kind: result === 'failure' ? 'scatter' : 'zones', by, at: target.id })
}

function spare(blast: Blast, id: Id): void {
  blast.close = blast.close.filter((one) => one !== id)
  blast.far = blast.far.filter((one) => one !== id)
}

/** From outside to the close area, from there to the far one, and from there out. */
export function shiftZone(fight: Fight, id: Id): void {
  const { blast } = fight
  if (!blast) return
  const [close, far] = [blast.close.includes(id), blast.far.includes(id)]
  spare(blast, id)
  if (close && hasFarArea(explosiveOf(fight, blast))) blast.far.push(id)
  if (!close && !far) blast.close.push(id)
}

function scatter(fight: Fight, blast: Blast, step: Step, table: Table, answer: Answer): void {
  const roll = clamp(typedOrRolled(table, answer.roll, 1, 3), 1, 3)
  table.log?.say(`It scatters, and hits ${SCATTERS[roll - 1]}`, `1d3 shows ${roll}`)
  if (roll === 2) return void (fight.blast = null)
  const intended = [...blast.close, ...blast.far]
  if (roll === 1) {
    const kept = Math.ceil(intended.length / 2)
    blast.close = blast.close.slice(0, kept)
    blast.far = blast.far.slice(0, kept - blast.close.length)
  } else {
    const { side } = unitAt(fight, step.at)
    const other = fight.units.find(
      (unit) =>
        unit.side === side &&
        unit.id !== step.by &&
        isStanding(unit) &&
        !intended.includes(unit.id),
    )
    blast.close = other ? [other.id] : []
    blast.far = []
  }
  doNext(fight, { kind: 'zones', by: step.by, at: step.at })
}

function zones(fight: Fight, blast: Blast, { by, at }: Step): void {
  const mayFail = explosiveOf(fight, blast).dud > 0
  doNext(fight, mayFail && { kind: 'dud', by, at }, { kind: 'explode', by, at })
  if (blast.timed) return
  const skillOf = (id: Id) => unitAt(fight, id).sheet.explosives
  const reacting = blast.close.concat(blast.far).sort((one, other) => skillOf(other) - skillOf(one))
  for (const id of reacting.reverse()) doNext(fight, { kind: 'react', by: id, at: id })
}

export const hasCoverNear = (fight: Fight, unit: Unit) =>
  unit.cover !== 'none' || groupOf(fight, unit).terrain.cover > 0

export function usualReaction(fight: Fight, unit: Unit): Reaction | 'nothing' {
  return !fight.blast?.handled ? 'kick' : hasCoverNear(fight, unit) ? 'cover' : 'nothing'
}

function react(fight: Fight, blast: Blast, { by, at }: Step, { log }: Table, answer: Answer): void {
  const reaction = answer.reaction ?? usualReaction(fight, unitAt(fight, by))
  if (reaction === 'nothing') return
  if (reaction !== 'cover') {
    if (blast.handled) log?.warn('Someone has already tried to handle it.')
    blast.handled = true
  }
  doNext(fight, { kind: 'evade', by, at, reaction, skill: 'explosives' })
}

export const evadeSkill = (unit: Unit, { skill }: StepOf<'evade'>) =>
  skill === 'strength' ? unit.strength : unit.sheet[skill]

function evade(
  fight: Fight,
  blast: Blast,
  step: StepOf<'evade'>,
  table: Table,
  answer: Answer,
): void {
  const { by, at, reaction } = step
  const unit = unitAt(fight, by)
  const skill = evadeSkill(unit, step) + unit.bonus
  const roll = percentile(table, answer.roll)
  const fails = resultOf(roll, skill, fight.rules) === 'failure'
  unit.bonus = 0
  table.log?.say(
    `${labelOf(unit)} tries to ${REACTIONS[reaction].toLowerCase()}, and ${fails ? 'fails' : 'does'}`,
    `${roll} against ${capitalised(step.skill)} ${skill}`,
    ['reactions'],
  )
  if (fails) return
  if (reaction === 'cover') {
    if (unit.cover === 'none') unit.cover = 'partial'
    return shiftZone(fight, by)
  }
  blast.timed = true
  if (reaction === 'return') return doNext(fight, { kind: 'fumble', by, at })
  blast.smothered = reaction === 'jump'
  blast.close = blast.smothered ? [by] : []
  blast.far = []
}

function fumble(fight: Fight, blast: Blast, { by }: Step, table: Table, answer: Answer): void {
  const roll = percentile(table, answer.roll)
  const early = roll <= IN_THE_FACE
  table.log?.say(
    early
      ? `It is still in ${nameOf(fight, by)}’s hand`
      : `It flies back at ${nameOf(fight, blast.owner)}`,
    `${roll} against ${IN_THE_FACE}%`,
  )
  if (early) {
    spare(blast, by)
    blast.close.push(by)
    return
  }
  Object.assign(blast, caughtAround(fight, unitAt(fight, blast.owner), explosiveOf(fight, blast)), {
    by,
  })
  // The GM places it afresh, which queues the dud and the explosion again.
  while (['react', 'dud', 'explode'].includes(fight.steps.at(-1)?.kind ?? '')) fight.steps.pop()
  doNext(fight, { kind: 'zones', by, at: blast.owner })
}

function dud(fight: Fight, blast: Blast, table: Table, answer: Answer): void {
  const roll = percentile(table, answer.roll)
  const chance = explosiveOf(fight, blast).dud
  table.log?.say(roll <= chance ? 'It is a dud' : 'It is no dud', `${roll} against ${chance}%`)
  if (roll <= chance) fight.blast = null
}

function explode(fight: Fight, blast: Blast, { log }: Table): void {
  const weapon = explosiveOf(fight, blast)
  const { by } = blast
  const one = (at: Id, close: boolean): Step => ({
    kind: 'hits',
    by,
    at,
    blow: blowOf(weapon, { close }),
    count: 1,
    place: 'body',
  })
  const many = (at: Id): Step => ({
    kind: 'shrapnel',
    by,
    at,
    blow: blowOf(weapon, { close: true }),
    times: blast.smothered ? 2 : 1,
  })
  log?.say(
    `The ${weapon.name} goes off, and catches ${blast.close.length + blast.far.length || 'no one'}`,
    undefined,
    ['blast'],
  )
  for (const at of blast.far.toReversed()) doNext(fight, one(at, false))
  for (const at of blast.close.toReversed()) doNext(fight, weapon.stuns ? one(at, true) : many(at))
  fight.blast = null
}

export function shrapnel(
  fight: Fight,
  step: StepOf<'shrapnel'>,
  table: Table,
  answer: Answer,
): void {
  const { by, at, blow, times } = step
  const { count: dice, sides } = BLAST_DICE
  const count = clamp(typedOrRolled(table, answer.roll, dice, sides), 0, dice * sides) * times
  table.log?.say(
    `${labelOf(pairOf(fight, step)[1])} takes ${counted(count, 'hit')} from the blast`,
    times > 1 ? 'Doubled, for jumping on it' : undefined,
  )
  doNext(fight, count > 0 && { kind: 'hits', by, at, blow, count, place: 'body' })
}

/** Plays a step of the explosive that is in the air. */
export function playBlast(fight: Fight, step: Step, table: Table, answer: Answer): void {
  const { blast } = fight
  if (!blast) return
  switch (step.kind) {
    case 'scatter':
      return scatter(fight, blast, step, table, answer)
    case 'zones':
      return zones(fight, blast, step)
    case 'react':
      return react(fight, blast, step, table, answer)
    case 'evade':
      return evade(fight, blast, step, table, answer)
    case 'fumble':
      return fumble(fight, blast, step, table, answer)
    case 'dud':
      return dud(fight, blast, table, answer)
    case 'explode':
      return explode(fight, blast, table)
  }
}
