/** What the tracker shows of Flintlock: a row for each combatant, and a card for the turn. */
import { readFigure } from '../../definition/figures'
import { currentActor, currentTarget } from '../../fight/actors'
import { unitLabel } from '../../fight/combatants'
import { unitAt } from '../../fight/units'
import { findWinner } from '../../fight/victory'
import { idleCard, noEnemyCard } from '../../fight/view/cards'
import { askRoll, choose, figure, offer, option, run } from '../../fight/view/flows'
import { rowBase } from '../../fight/view/row-parts'
import type { View } from '../../fight/view/tracker'
import { at } from '../../lookup'
import { aim, game, guard, heldGun, needed, shot, type Command, type Fight } from './rules'

const END_TURN: Command = { type: 'endTurn' }

export const view: View<Fight, Command> = {
  columns: ['Guard', 'Aim', 'Pluck', 'Gun'],
  keys: { Space: 'End the turn' },
  offers: (fight) => [
    currentActor(fight) && offer('Skip', END_TURN, { key: 'Space', shown: true }),
  ],

  row(fight, { units }) {
    const unit = unitAt(fight, at(units, 0))
    const figures = [guard, aim].map((one) => readFigure(one, fight, unit))
    return {
      ...rowBase(game, fight, unit),
      note: `Dash ${unit.sheet.dash}`,
      figures: figures.map(({ label, value, parts }) => figure(label, String(value), parts)),
      gear: { name: heldGun(unit).name, summary: unit.loaded ? 'Loaded' : 'Empty', hint: '' },
      counters: [],
      chips: [],
    }
  },

  card(fight) {
    const actor = currentActor(fight)
    if (!actor || findWinner(game, fight))
      return idleCard<Command>(game, fight, actor ? END_TURN : { type: 'nextRound' })
    const heading = { title: `${unitLabel(actor)}’s turn`, subtitle: '', actor: actor.id }
    const target = currentTarget(game, fight, actor)
    if (!target) return noEnemyCard(fight, heading, option('End the turn', END_TURN))

    const fire = (roll?: number) =>
      run<Command>({ type: 'shoot', unit: actor.id, target: target.id, roll })
    const reload = option<Command>('Reload', { type: 'reload', unit: actor.id })
    return {
      ...heading,
      targets: [target.id],
      lines: [{ label: unitLabel(target), terms: [`is hit on ${needed(fight, actor, target)}+`] }],
      warnings: [],
      ask: actor.loaded
        ? askRoll('Shoot', shot(fight, actor, target).dice, fire)
        : choose('The gun is empty', [reload]),
    }
  },
}
