/** From sheets to combatants. */
import type { Terrain } from '../../campaign/schema'
import type { Scale } from '../../definition/battlefield'
import type { Wear } from '../../definition/gauges'
import { checkRoomFor, nextCopy } from '../../encounter/combatants'
import { blankFight } from '../../encounter/create'
import type { Side } from '../../encounter/schema'
import { placeAt, setDistance } from '../../fight/battlefield'
import { applyWear } from '../../fight/gauges'
import { readDistance } from '../../fight/scale'
import { at } from '../../lookup'
import type { Fight, Game, Group, Rules, Unit } from '../game'
import { fullRules } from '../settings'
import type { Character } from '../sheet/sheets'

export const MAIN_GROUP = 'Party'

/** Some combatants of one sheet. */
export interface Force<C extends Character = Character> {
  sheet: C
  side: Side
  count?: number | undefined
  /** A band's id or a number. */
  range?: string | undefined
  /** Its range to the party's groups, by name, for which `range` does not hold. */
  ranges?: readonly { group: string; range: string }[] | undefined
  /** Forces that are added together and name the same group share it. */
  group?: string | undefined
  terrain?: Terrain | null | undefined
  arrives?: number | 'on call' | undefined
  hidden?: boolean | undefined
  protected?: boolean | undefined
  origin?: string | undefined
  condition?: Wear | null | undefined
  notes?: string | undefined
}

export interface Setup<C extends Character = Character> {
  name: string
  campaign: string
  seed: number
  rules?: Rules | undefined
  forces: readonly Force<C>[]
}

/** The name of the group that a force shares with others, or '' if it stands alone. */
function sharedGroup({ group, side, arrives = 1 }: Force): string {
  return group || (side === 'party' && arrives === 1 ? MAIN_GROUP : '')
}

/** A numbered band that the house rules have since done away with is the farthest that is left. */
function preparedDistance(scale: Scale, range: string): number {
  const farthest = at(scale.bands, scale.bands.length - 1).at
  return !scale.unit && Number(range) > farthest ? farthest : readDistance(scale, range)
}

export function enlist(
  game: Game,
  fight: Fight,
  group: Group,
  force: Force,
  waiting: boolean,
): Unit {
  const { sheet, count = 1 } = force
  const id = fight.units.length
  const unit = game.newUnit(
    {
      id,
      name: sheet.name,
      copy: nextCopy(fight, sheet.name, count === 1),
      side: group.side,
      group: group.id,
      presence: waiting ? 'waiting' : 'present',
      hidden: force.hidden ?? false,
      notes: force.notes ?? '',
      effects: [],
      anchors: [],
      sheet,
      origin: force.origin ?? '',
      protected: force.protected ?? false,
      ride: null,
      seat: 'passenger',
      crew: [],
      impliedCrew: false,
      target: null,
      attacks: 0,
      dealt: 0,
      taken: 0,
      kills: 0,
    },
    fight,
  )
  if (force.condition)
    applyWear(force.condition, [unit], game.gauges(sheet, fight.rules), game.death)
  fight.units.push(unit)
  group.members.push(id)
  return at(fight.units, id)
}

export function spawn(game: Game, fight: Fight, forces: readonly Force[]): Unit[] {
  checkRoomFor(
    fight,
    forces.reduce((total, { count = 1 }) => total + count, 0),
  )
  const scale = game.scale(fight.rules)
  const shared = new Map<string, Group>()
  const placed = forces.map((force) => {
    const { side, arrives = 1, terrain } = force
    const name = sharedGroup(force)
    const key = `${side} ${arrives} ${name}`
    let group = name ? shared.get(key) : undefined
    if (!group) {
      const id = fight.groups.length
      fight.groups.push({
        id,
        name: name || force.sheet.name,
        side,
        members: [],
        arrives: arrives === 'on call' ? null : arrives,
        origin: id,
        ...placeAt(preparedDistance(scale, force.range ?? '')),
        terrain: { name: '', cover: 0, ...terrain },
        fails: null,
      })
      shared.set(key, (group = at(fight.groups, id)))
    }
    return { force, group }
  })
  return placed.flatMap(({ force, group }) => {
    for (const { group: name, range } of force.ranges ?? []) {
      const other = fight.groups.find(
        (one) => one.side === 'party' && one.name === (name || MAIN_GROUP),
      )
      if (other) setDistance(fight, group, other, preparedDistance(scale, range))
    }
    const waiting = group.arrives === null || group.arrives > Math.max(1, fight.round)
    return Array.from({ length: force.count ?? 1 }, () =>
      enlist(game, fight, group, force, waiting),
    )
  })
}

/** A fight before its first round. */
export function createFight<U extends Unit, F extends Fight<U>>(
  game: Game<U, F>,
  setup: Setup<U['sheet']>,
): F {
  const fight = game.newFight({
    ...blankFight(game.id, setup),
    rules: fullRules(game.rulings, setup.rules),
  })
  spawn(game, fight, setup.forces)
  return fight
}
