/** Questions and cards that any game with sheets may use. */
import type { GameWithSheets, SheetFight, SheetUnit } from '../../definition/sheets'
import { visibleFoes } from '../actors'
import { distanceBetween } from '../battlefield/battlefield'
import { distanceText } from '../battlefield/scale'
import { ENDINGS } from '../gm/gm'
import { waitingGroups } from '../gm/gm-offers'
import type { Id } from '../schema'
import type { SharedCommand } from '../sheet-engine'
import { unitAt } from '../units'
import { findWinner } from '../victory'
import { choose, option, pick } from './flows'
import type { Card, Choose, Flow } from './view'

/** Asks for a foe in sight, the nearest or `first` on Enter. Anyone else can be picked too. */
export function pickFoe<C>(
  game: GameWithSheets,
  fight: SheetFight,
  unit: SheetUnit,
  prompt: string,
  next: (foe: Id) => Flow<C>,
  first?: SheetUnit,
): Flow<C> {
  const far = (foe: SheetUnit) => distanceBetween(fight, unit, foe)
  const foes = visibleFoes(game, fight, unit)
    .filter((foe) => foe !== first)
    .sort((one, other) => far(one) - far(other))
  if (first && first.side !== unit.side) foes.unshift(first)
  const note = (id: Id) =>
    distanceText(game.scale(fight.rules), distanceBetween(fight, unit, unitAt(fight, id)))
  return pick(prompt, foes, next, { anyone: true, note })
}

/** The card of someone with no one to aim at: they `pass`, or reinforcements come in. */
export function noEnemyCard<C>(
  fight: SheetFight,
  heading: Pick<Card<C>, 'title' | 'subtitle' | 'actor'>,
  pass: Choose<C | SharedCommand>['options'][number],
): Card<C | SharedCommand> {
  const arrivals = waitingGroups(fight).map(({ id, name }) =>
    option<SharedCommand>(`Bring in ${name}`, { type: 'bringIn', group: id }),
  )
  const ask = choose<C | SharedCommand>('No enemy is in sight', [pass, ...arrivals])
  return { ...heading, targets: [], lines: [], warnings: [], ask }
}

/** The card before the fight, between rounds, and once a side has won. `goOn` plays on regardless. */
export function idleCard<C>(
  game: GameWithSheets,
  fight: SheetFight,
  goOn: C,
): Card<C | SharedCommand> {
  const empty = { subtitle: '', actor: undefined, targets: [], lines: [], warnings: [] }
  const winner = fight.round > 0 && findWinner(game, fight)
  const next = option<C | SharedCommand>(
    winner ? 'Play on' : `Start round ${fight.round + 1}`,
    goOn,
  )
  if (winner)
    return {
      ...empty,
      title: ENDINGS[winner],
      ask: choose('What next', [
        option<C | SharedCommand>('End the fight', { type: 'end', winner }),
        next,
      ]),
    }
  const [title, prompt] =
    fight.round === 0
      ? ['Ready', 'Everyone is in place']
      : [`Round ${fight.round} is over`, 'Everyone has acted']
  return { ...empty, title, ask: choose(prompt, [next]) }
}
