/** Who is caught by an explosive, as it is thrown, scatters and is handled. Nothing here changes the fight. */
import { groupDistance } from '../../../fight/battlefield/battlefield'
import { fallenAtFront } from '../../../fight/indexes'
import type { Id } from '../../../fight/schema'
import { unitGroup, unitAt } from '../../../fight/units'
import { settings } from '../rulings'
import type { Weapon } from '../weapons'
import { blowFrom, type Plan } from './plan'
import type { Result, Scatter } from './rolls'
import { isOut, isStanding, weaponAt } from './state'
import type { Blast, Fight, Reaction, Step, Unit } from './state'

type Zones = Pick<Blast, 'close' | 'far'>

export const explosiveIn = (fight: Fight, blast: Blast) =>
  weaponAt(unitAt(fight, blast.owner), blast.slot)
const hasFarArea = (weapon: Weapon) => weapon.area.length > 1

/** Our suggestion, which the GM can change. */
export function caughtAround(fight: Fight, target: Unit, weapon: Weapon): Zones {
  const { closeCatch, farCatch } = settings(fight.rules)
  const [inner = 0, outer = inner] = weapon.area
  const zones: Zones = { close: [target.id], far: [] }
  const room = closeCatch + (hasFarArea(weapon) ? farCatch : 0)
  const near = unitGroup(fight, target)
  for (const id of near.members.slice(fallenAtFront({ isOut }, fight, near))) {
    if (zones.close.length + zones.far.length >= room) break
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

/** No one can react to a launched explosive, or to one that is thrown with a critical. */
export function newBlast({ by, slot, weapon }: Plan, result: Result, zones: Zones): Blast {
  const timed = weapon.type === 'launched' || result === 'critical'
  return { by, owner: by, slot, ...zones, timed, handled: false, smothered: false }
}

export const mayReact = ({ timed, close, far }: Blast, id: Id) =>
  !timed && (close.includes(id) || far.includes(id))

/** `aimedAt` is the one whom it missed. */
export function scattered(fight: Fight, blast: Blast, aimedAt: Unit, to: Scatter): Blast | null {
  if (to === 'nothing') return null
  const intended = [...blast.close, ...blast.far]
  if (to === 'some') {
    const kept = Math.ceil(intended.length / 2)
    const close = blast.close.slice(0, kept)
    return { ...blast, close, far: blast.far.slice(0, kept - close.length) }
  }
  const other = fight.units.find(
    (unit) =>
      unit.side === aimedAt.side &&
      unit.id !== blast.by &&
      isStanding(unit) &&
      !intended.includes(unit.id),
  )
  return { ...blast, close: other ? [other.id] : [], far: [] }
}

function movedTo(blast: Blast, id: Id, zone: keyof Zones | 'outside'): Blast {
  const others = (ids: Id[]) => ids.filter((other) => other !== id)
  const moved = { ...blast, close: others(blast.close), far: others(blast.far) }
  if (zone !== 'outside') moved[zone].push(id)
  return moved
}

/** From outside to the close area, from there to the far one, and from there out. */
export function shifted(fight: Fight, blast: Blast, id: Id): Blast {
  if (blast.close.includes(id))
    return movedTo(blast, id, hasFarArea(explosiveIn(fight, blast)) ? 'far' : 'outside')
  return movedTo(blast, id, blast.far.includes(id) ? 'outside' : 'close')
}

/** After a reaction that works. One that is to be thrown back has yet to leave the hand. */
export function evaded(fight: Fight, blast: Blast, id: Id, reaction: Reaction): Blast {
  switch (reaction) {
    case 'cover':
      return shifted(fight, blast, id)
    case 'return':
      return { ...blast, timed: true }
    case 'kick':
      return { ...blast, timed: true, close: [], far: [] }
    case 'jump':
      return { ...blast, timed: true, close: [id], far: [], smothered: true }
  }
}

/** It goes off in the thrower's face, or else around its owner, which may still be too near. */
export function thrownBack(fight: Fight, blast: Blast, by: Id, inTheFace: boolean): Blast {
  if (inTheFace) return movedTo(blast, by, 'close')
  const zones = caughtAround(fight, unitAt(fight, blast.owner), explosiveIn(fight, blast))
  return { ...blast, ...zones, by }
}

/** The close area rolls for its hits, and the far area takes one. A stun is always one. */
export function blastHits(fight: Fight, blast: Blast): Step[] {
  const weapon = explosiveIn(fight, blast)
  const { by } = blast
  function hit(at: Id, close: boolean): Step {
    const blow = blowFrom(weapon, { close })
    return close && !weapon.stuns
      ? { kind: 'shrapnel', by, at, blow, times: blast.smothered ? 2 : 1 }
      : { kind: 'hits', by, at, blow, count: 1, place: 'body' }
  }
  return [...blast.close.map((at) => hit(at, true)), ...blast.far.map((at) => hit(at, false))]
}
