import { readFigure } from '../../../definition/figures'
import { currentActor } from '../../../fight/actors'
import { terrainName } from '../../../fight/battlefield/terrain'
import { unitName } from '../../../fight/combatants'
import { set } from '../../../fight/gm/overrides'
import { unitGroup } from '../../../fight/units'
import { chip, counter, figure, showFinal } from '../../../fight/view/figures'
import { option } from '../../../fight/view/flows'
import { weaponGear } from '../../../fight/view/row-parts'
import type { Chip, Maybe, ShownFigure } from '../../../fight/view/view'
import type { Command } from '../engine'
import * as state from '../fight/state'
import { coverDice, shotDice, type Fight, type Unit } from '../fight/state'
import { game } from '../game'

export function coverFigure(fight: Fight, unit: Unit): ShownFigure<Command> {
  return showFinal(coverDice, fight, unit, (typed) => {
    const wanted = Math.max(0, typed)
    const standing = wanted - (unit.prone ? state.PRONE_DICE : 0)
    return set(unit, `${wanted} cover dice`, {
      inCover: unit.inCover || wanted > 0,
      exposed: state.COVER_DICE - Math.max(0, standing),
      coverSpent: Math.max(0, -standing),
    })
  })
}

/** The pool before the target's cover. Overwriting it holds for the next shot. */
function diceFigure(fight: Fight, unit: Unit): ShownFigure<Command> {
  const { label, value, parts } = readFigure(shotDice, fight, unit)
  if (!state.heldGun(unit)) return figure(label, '–')
  return figure(label, String(value), parts, (typed) =>
    set(unit, `${typed} dice for the next shot`, { bonus: unit.bonus + typed - value }),
  )
}

/** Outside their own turn, it shows what the next one will bring. */
function actionPips(fight: Fight, unit: Unit) {
  const max = state.actionsPerTurn(unit)
  const acting = currentActor(fight)?.id === unit.id
  const value = acting ? state.actionsLeft(unit) : max
  const parts = [
    { label: 'Actions', value: state.ACTIONS },
    { label: 'wounds', value: max - state.ACTIONS, ruling: 'actions' },
    { label: 'used', value: value - max },
  ].filter((part) => part.value !== 0)
  const overwrite = (typed: number) => set(unit, `${typed} actions left`, { used: max - typed })
  return counter('Act', { value, max, parts }, acting ? overwrite : undefined)
}

const PRONE = 'Two more cover dice, no shooting from cover, and a move takes every action.'

function chips(fight: Fight, unit: Unit): Maybe<Chip<Command>>[] {
  const { aim, grappling } = unit
  const clear = (command: Command) => option('Clear it, without an action', command)
  const jammed = unit.jammed.filter((slot) => slot !== unit.held)
  const dropAim = clear(set(unit, 'no aim', { aim: 0 }))
  const stand = clear(set(unit, 'standing', { prone: false }))
  const clearJam = clear(set(unit, 'jam cleared', { jammed }))
  const recover = clear(set(unit, 'no longer incapacitated', { incapacitated: false }))
  const release = clear({ type: 'release', unit: unit.id })
  return [
    aim > 0 && chip(`Aim +${aim}`, 'More dice for the next shot.', 'good', 'aim', dropAim),
    unit.prone && chip('Prone', PRONE, 'plain', 'prone', stand),
    state.isJammed(unit) && chip('Jammed', 'One action clears it.', 'bad', 'jams', clearJam),
    unit.incapacitated &&
      chip('Incapacitated', 'A move takes every action.', 'bad', 'called', recover),
    grappling !== null &&
      chip('Grappling', `With ${unitName(fight, grappling)}.`, 'bad', 'holds', release),
  ]
}

export function row(fight: Fight, unit: Unit) {
  const gun = state.heldGun(unit)
  const noGun = unit.lost === null ? 'Unarmed' : 'Disarmed'
  const ground = unit.inCover
    ? terrainName(unitGroup(fight, unit).terrain.name) || 'Behind cover'
    : 'In the open'
  return {
    note: unit.protected ? `Protected. ${ground}` : ground,
    figures: [coverFigure(fight, unit), diceFigure(fight, unit)],
    gear: gun
      ? weaponGear(game, fight, unit, gun, unit.held)
      : { name: noGun, summary: '', hint: 'They can still grapple.' },
    counters: [!unit.protected && !state.isOut(unit) && actionPips(fight, unit)],
    chips: chips(fight, unit),
  }
}
