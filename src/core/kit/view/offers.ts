/** Questions and cards that these games share. */
import { choose, option, pick } from '../../encounter/flows'
import type { Id } from '../../encounter/schema'
import type { Card, Choose, Flow } from '../../encounter/view'
import { distanceBetween } from '../../fight/battlefield'
import { ENDINGS } from '../../fight/gm'
import { waitingGroups } from '../../fight/gm-offers'
import { distanceText } from '../../fight/scale'
import { findWinner } from '../../fight/victory'
import type { GmCommand } from '../fight/gm'
import { foesOf, unitAt } from '../fight/units'
import type { Fight, Game, Unit } from '../game'

/** Asks for a foe in sight, the nearest or `first` on Enter. Anyone else can be picked too. */
export function pickFoe<C>(
  game: Game,
  fight: Fight,
  unit: Unit,
  prompt: string,
  next: (foe: Id) => Flow<C>,
  first?: Unit,
): Flow<C> {
  const far = (foe: Unit) => distanceBetween(fight, unit, foe)
  const foes = foesOf(game, fight, unit)
    .filter((foe) => foe !== first)
    .sort((one, other) => far(one) - far(other))
  if (first && first.side !== unit.side) foes.unshift(first)
  const note = (id: Id) =>
    distanceText(game.scale(fight.rules), distanceBetween(fight, unit, unitAt(fight, id)))
  return pick(prompt, foes, next, { anyone: true, note })
}

/** The card of someone with no one to aim at: they `pass`, or reinforcements come in. */
export function noEnemyCard<C>(
  fight: Fight,
  heading: Pick<Card<C>, 'title' | 'subtitle' | 'actor'>,
  pass: Choose<C | GmCommand>['options'][number],
): Card<C | GmCommand> {
  const arrivals = waitingGroups(fight).map(({ id, name }) =>
    option<GmCommand>(`Bring in ${name}`, { type: 'bringIn', group: id }),
  )
  const ask = choose<C | GmCommand>('No enemy is in sight', [pass, ...arrivals])
  return { ...heading, targets: [], lines: [], warnings: [], ask }
}

/** The card before the fight, between rounds, and once a side has won. `goOn` plays on regardless. */
export function idleCard<C>(game: Game, fight: Fight, goOn: C): Card<C | GmCommand> {
  const empty = { subtitle: '', actor: undefined, targets: [], lines: [], warnings: [] }
  const winner = fight.round > 0 && findWinner(game, fight)
  const next = option<C | GmCommand>(winner ? 'Play on' : `Start round ${fight.round + 1}`, goOn)
  if (winner)
    return {
      ...empty,
      title: ENDINGS[winner],
      ask: choose('What next', [
        option<C | GmCommand>('End the fight', { type: 'end', winner }),
        next,
      ]),
    }
  const [title, prompt] =
    fight.round === 0
      ? ['Ready', 'Everyone is in place']
      : [`Round ${fight.round} is over`, 'Everyone has acted']
  return { ...empty, title, ask: choose(prompt, [next]) }
}
