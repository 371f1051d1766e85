/** What the GM can do in any game. */
import { labelOf } from '../../encounter/combatants'
import { askNumber, choose, option, pick, run } from '../../encounter/flows'
import type { Id } from '../../encounter/schema'
import type { Ask, Card, Choose, Figure, Flow, Offer } from '../../encounter/view'
import { distanceBetween, groupDistance } from '../../fight/battlefield'
import { isWaiting } from '../../fight/rounds'
import { distanceText } from '../../fight/scale'
import { findWinner } from '../../fight/victory'
import { RESULTS, type GmCommand } from '../fight/gm'
import { clamp, foesOf, groupOf, unitAt } from '../fight/units'
import type { Fight, Game, Group, Unit } from '../game'
import { addForm, editForm } from './forms'

export const GM_KEYS = {
  N: 'Start the next round',
  '/': 'Add combatants',
  '=': 'Edit the selected row',
}

export type MaybeOffer<C> = Offer<C> | false | undefined

export const offered = <C>(offers: MaybeOffer<C>[]): Offer<C>[] => offers.filter((offer) => !!offer)

/** An offer that asks nothing. */
export function offer<C>(label: string, command: C, more: Partial<Offer<C>> = {}): Offer<C> {
  return { label, flow: () => run(command), ...more }
}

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

export function distanceFlow(game: Game, fight: Fight, one: Group, other: Group): Flow<GmCommand> {
  const scale = game.scale(fight.rules)
  const set = (distance: number): GmCommand => ({
    type: 'setDistance',
    group: one.id,
    other: other.id,
    distance,
  })
  const prompt = `${one.name} to ${other.name}, now ${distanceText(scale, groupDistance(fight, one, other))}`
  const exact = () =>
    askNumber(prompt, set, (distance) => distanceText(scale, Math.max(0, distance)))
  return choose(prompt, [
    scale.unit !== undefined && { label: `Type it in ${scale.unit}`, next: exact },
    ...scale.bands.map(({ at }) => option(distanceText(scale, at), set(at))),
  ])
}

/** The range between two combatants, in the game's own words. Editing it sets their groups' distance. */
export function rangeFigure(
  game: Game,
  fight: Fight,
  one: Unit,
  other: Unit,
  text: string,
): Figure<GmCommand> {
  const edit = () => distanceFlow(game, fight, groupOf(fight, one), groupOf(fight, other))
  return { label: 'Range', text, parts: [], edit }
}

/** A typed change to the first gauge. */
export function adjust(game: Game, fight: Fight, id: Id): Ask<GmCommand> {
  const unit = unitAt(fight, id)
  const [gauge] = game.gauges(unit.sheet, fight.rules)
  const now = gauge.get(unit)
  return askNumber(
    `${labelOf(unit)}’s ${gauge.label}: − harms, + heals`,
    (amount) => ({ type: 'setGauge', unit: id, gauge: 0, value: now + amount }),
    (amount) => `${now} → ${clamp(now + amount, 0, gauge.max)}`,
  )
}

export function gmOffers<C>(
  game: Game,
  fight: Fight,
  nextRound: C | undefined,
): Offer<C | GmCommand>[] {
  const end = () => {
    const winner = findWinner(game, fight)
    const endings = (['party', 'enemy', 'neither'] as const).map((side) =>
      option<GmCommand>(RESULTS[side], { type: 'end', winner: side }),
    )
    return winner ? run<GmCommand>({ type: 'end', winner }) : choose('How does it end', endings)
  }
  return offered<C | GmCommand>([
    nextRound !== undefined && offer<C>('Next round', nextRound, { key: 'N', role: 'next-round' }),
    { label: 'End the fight', ends: true, flow: end },
    { label: 'Add combatants', key: '/', role: 'add', flow: () => addForm(game, fight) },
  ])
}

export function gmRowOffers(game: Game, fight: Fight, id: Id): Offer<GmCommand>[] {
  const unit = unitAt(fight, id)
  const group = groupOf(fight, unit)
  const rangeTo = (foe: Id) => distanceFlow(game, fight, group, groupOf(fight, unitAt(fight, foe)))
  return offered<GmCommand>([
    { label: 'Edit or rename', key: '=', flow: () => editForm(game, fight, unit) },
    { label: 'Damage or heal', flow: () => adjust(game, fight, id) },
    unit.presence === 'waiting' && offer('Bring in now', { type: 'bringIn', group: group.id }),
    { label: 'Set the range to', flow: () => pickFoe(game, fight, unit, 'The range to', rangeTo) },
    group.members.length > 1 && offer('Split off from the group', { type: 'split', unit: id }),
    offer(unit.hidden ? 'Reveal' : 'Hide', { type: 'edit', unit: id, hidden: !unit.hidden }),
    offer('Duplicate', { type: 'duplicate', unit: id }),
    offer('Remove', { type: 'remove', unit: id }),
  ])
}

/** The card of someone with no one to aim at: they `pass`, or reinforcements come in. */
export function noEnemyCard<C>(
  fight: Fight,
  heading: Pick<Card<C>, 'title' | 'subtitle' | 'actor'>,
  pass: Choose<C | GmCommand>['options'][number],
): Card<C | GmCommand> {
  const arrivals = fight.groups
    .filter((group) => isWaiting(fight, group))
    .map(({ id, name }) => option<GmCommand>(`Bring in ${name}`, { type: 'bringIn', group: id }))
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
      title: RESULTS[winner],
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
