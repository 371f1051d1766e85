/** Look-ups that spare a command a walk through the whole fight. */
import type { Game } from '../definition/game'
import { at } from '../lookup'
import { asFound, whilePlayed } from '../remember'
import type { Combatant, Fight, Group, Id, Side, Turn } from './schema'

/** Finds positions in a list that only grows, by something that never changes in a member. */
function indexBy<Member, Key>(lookupKey: (member: Member) => Key) {
  const indexes = new WeakMap<object, { length: number; positions: Map<Key, Id[]> }>()
  return (list: readonly Member[], key: Key): readonly Id[] => {
    const found = asFound(list)
    const owner = found.length === list.length ? found : list
    let index = indexes.get(owner)
    if (!index) indexes.set(owner, (index = { length: 0, positions: new Map() }))
    for (const { length } = list; index.length < length; index.length++) {
      const own = lookupKey(found[index.length] ?? at(list, index.length))
      const positions = index.positions.get(own)
      if (positions) positions.push(index.length)
      else index.positions.set(own, [index.length])
    }
    return index.positions.get(key) ?? []
  }
}

const bySide = indexBy((unit: Combatant) => unit.side)
const byActor = indexBy((turn: Turn) => turn.actors[0])

/** Everyone who has ever been on a side. */
export const idsOn = (fight: Fight, side: Side) => bySide(fight.units, side)

/** A combatant's turns in this round, in the order in which they were given. */
export function unitTurns<F extends Fight>({ turns }: F, unit: Id): F['turns'][number][] {
  return byActor(turns, unit).map((id) => at(turns, id))
}

const fallenIn = whilePlayed(() => new Map<readonly Id[], number>())

/** How many of a group are out, from its first on. A search of a battered crowd starts after them. */
export function fallenAtFront(game: Pick<Game, 'isOut'>, fight: Fight, { members }: Group): number {
  const known = fallenIn(fight)
  let count = known.get(members) ?? 0
  while (count < members.length && game.isOut(at(fight.units, members[count] as Id))) count++
  known.set(members, count)
  return count
}

/** For any change by hand, which may get someone up again. */
export const forgetFallen = (fight: Fight) => fallenIn(fight).clear()
