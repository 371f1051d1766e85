/** Which group a force goes into, and where a new group stands. */
import type { Scale } from '../../definition/battlefield'
import type { Game } from '../../definition/game'
import type { Force } from '../../definition/spawning'
import { at } from '../../lookup'
import { unitLabel, nextCopy } from '../combatants'
import { isWaiting } from '../rounds'
import type { Fight, Group } from '../schema'
import { groupAt } from '../units'
import { distanceToLatecomers, placeAt, setDistance, setDistances } from './battlefield'
import { readDistance } from './scale'

export const PARTY_GROUP = 'Party'

/** The terrain of the party's groups, by name. */
export type Grounds = readonly { group: string; terrain: Group['terrain'] }[]

/** An empty name is the party's main group. */
const isCalled = (group: Group, name: string) =>
  group.name.toLowerCase() === (name || PARTY_GROUP).toLowerCase()

export function comesLater(fight: Fight, { arrives = 1 }: Force): boolean {
  return arrives === 'on call' || arrives > Math.max(1, fight.round)
}

/** A numbered band that the house rules have since done away with is the farthest that is left. */
function preparedDistance(scale: Scale, range: Force['range']): number | undefined {
  if (range === undefined || range === '') return undefined
  const farthest = at(scale.bands, scale.bands.length - 1).at
  return !scale.unit && Number(range) > farthest ? farthest : readDistance(scale, String(range))
}

/** The group that a force would have to itself. It has no name yet, and is not in the fight. */
function ownGroup(game: Game, fight: Fight, force: Force): Group {
  const { sheet, side, arrives } = force
  const scale = game.scale(fight.rules)
  const fails = game.inSections?.(sheet)?.fails
  const group: Group = {
    id: fight.groups.length,
    name: '',
    side,
    members: [],
    origin: fight.groups.length,
    ...placeAt(preparedDistance(scale, force.range) ?? scale.usual),
    terrain: { name: '', cover: game.usualCover ?? 0, ...force.terrain },
    arrives: comesLater(fight, force) && typeof arrives === 'number' ? arrives : null,
    fails: fails ? { ...fails } : null,
  }
  return game.newGroup?.(group, sheet) ?? group
}

function findOrAddGroup(game: Game, fight: Fight, force: Force, grounds: Grounds): Group {
  const standsApart = (group: Group) => group.fails !== null || game.standsApart?.(group)
  const own = ownGroup(game, fight, force)
  const mixes = !standsApart(own) && !comesLater(fight, force)
  // An ally who is added mid-fight with cover of their own would lose it by joining the party.
  const joinsParty = mixes && force.side === 'party' && !(force.terrain && fight.round > 0)
  const wanted = force.group || (joinsParty ? PARTY_GROUP : '')
  const canShare = (group: Group) =>
    group.side === force.side &&
    isCalled(group, wanted) &&
    group.members.length > 0 &&
    !standsApart(group) &&
    !isWaiting(fight, group)
  const shared = mixes && wanted ? fight.groups.find(canShare) : undefined
  if (shared) return shared

  const name = wanted || force.sheet.name
  own.name = unitLabel({ name, copy: nextCopy(fight, `group:${name}`, true) })
  const ground = force.side === 'party' && grounds.find(({ group }) => isCalled(own, group))
  if (ground) own.terrain = { ...ground.terrain }
  fight.groups.push(own)
  const range = preparedDistance(game.scale(fight.rules), force.range)
  setDistances(
    fight,
    own,
    (other) => game.startingDistance?.(own, other, range) ?? range ?? distanceToLatecomers(other),
  )
  return groupAt(fight, own.id)
}

/** Things of sections and reinforcements are always groups of their own. */
export function placeForce(game: Game, fight: Fight, force: Force, grounds: Grounds): Group {
  const group = findOrAddGroup(game, fight, force, grounds)
  for (const { group: name, range } of force.ranges ?? []) {
    const other = fight.groups.find((one) => one.side === 'party' && isCalled(one, name))
    const distance = preparedDistance(game.scale(fight.rules), range)
    if (other && distance !== undefined) setDistance(fight, group, other, distance)
  }
  return group
}
