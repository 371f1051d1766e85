/** What the tracker shows of Flintlock: a row for each combatant, and a card for the turn. */
import { unitLabel } from '../../fight/combatants'
import { showFinal } from '../../fight/view/figures'
import { askRoll, choose, option, run } from '../../fight/view/flows'
import { button } from '../../fight/view/menu'
import { viewFromSheets } from '../../fight/view/sheet-view'
import { aim, game, guard, heldGun, needed, shot, type Command, type Fight } from './rules'

export const view = viewFromSheets<Fight, Command>(game, {
  columns: ['Guard', 'Aim', 'Pluck', 'Gun'],
  keys: { Space: 'End the turn' },
  actionMenu: () => [button('Skip', 'Space', { type: 'endTurn' })],

  row: (fight, unit) => ({
    note: `Dash ${unit.sheet.dash}`,
    figures: [showFinal(guard, fight, unit), showFinal(aim, fight, unit)],
    gear: { name: heldGun(unit).name, summary: unit.loaded ? 'Loaded' : 'Empty', hint: '' },
  }),

  turnCard({ fight, actor, target }) {
    const fire = (roll?: number) =>
      run<Command>({ type: 'shoot', unit: actor.id, target: target.id, roll })
    return {
      lines: [{ label: unitLabel(target), terms: [`is hit on ${needed(fight, actor, target)}+`] }],
      ask: actor.loaded
        ? askRoll('Shoot', shot(fight, actor, target).dice, fire)
        : choose('The gun is empty', [option('Reload', { type: 'reload', unit: actor.id })]),
    }
  },
})
