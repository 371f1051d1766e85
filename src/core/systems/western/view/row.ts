import { readFigure } from '../../../definition/figures'
import { currentActor } from '../../../fight/actors'
import { terrainName } from '../../../fight/battlefield/terrain'
import { unitName } from '../../../fight/combatants'
import { setCommand } from '../../../fight/gm/overrides'
import type { Part } from '../../../fight/parts'
import { unitGroup } from '../../../fight/units'
import { choose, figure, option } from '../../../fight/view/flows'
import { ammoFigure, rowBase } from '../../../fight/view/row-parts'
import type { Chip, Figure, RowView } from '../../../fight/view/view'
import type { Command, Override } from '../engine'
import { coverDice, shotDice } from '../fight/figures'
import * as state from '../fight/state'
import type { Fight, Unit } from '../fight/state'
import { game } from '../game'
import { gun as guns } from '../guns'

export const set = setCommand<Override>

export function coverFigure(fight: Fight, unit: Unit): Figure<Command> {
  const { label, value, parts } = readFigure(coverDice, fight, unit)
  return figure(label, String(value), parts, (typed) => {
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
function diceFigure(fight: Fight, unit: Unit): Figure<Command> {
  const { label, value, parts } = readFigure(shotDice, fight, unit)
  if (!state.heldGun(unit)) return figure(label, '–', [])
  return figure(label, String(value), parts, (typed) =>
    set(unit, `${typed} dice for the next shot`, { bonus: unit.bonus + typed - value }),
  )
}

/** Outside their own turn, it shows what the next one will bring. */
function actionPips(fight: Fight, unit: Unit): RowView<Command>['counters'][number] {
  const max = state.actionsPerTurn(unit)
  const acting = currentActor(fight)?.id === unit.id
  const value = acting ? state.actionsLeft(unit) : max
  const parts: Part[] = [
    { label: 'Actions', value: state.ACTIONS },
    { label: 'wounds', value: max - state.ACTIONS, ruling: 'actions' },
    { label: 'used', value: value - max },
  ].filter((part) => part.value !== 0)
  const overwrite = (typed: number) => set(unit, `${typed} actions left`, { used: max - typed })
  return {
    ...figure('Act', String(value), parts, acting ? overwrite : undefined),
    value,
    max: Math.max(max, value),
  }
}

function chips(fight: Fight, unit: Unit): Chip<Command>[] {
  const chip = (
    label: string,
    text: string,
    tone: Chip<Command>['tone'],
    ruling: string,
    clear: Command,
  ) => ({
    label,
    text,
    tone,
    ruling,
    public: true as const,
    edit: () => choose(label, [option('Clear it, without an action', clear)]),
  })
  const jammed = unit.jammed.filter((slot) => slot !== unit.held)
  return [
    unit.aim > 0 &&
      chip(
        `Aim +${unit.aim}`,
        'More dice for the next shot.',
        'good',
        'aim',
        set(unit, 'no aim', { aim: 0 }),
      ),
    unit.prone &&
      chip(
        'Prone',
        'Two more cover dice, no shooting from cover, and a move takes every action.',
        'plain',
        'prone',
        set(unit, 'standing', { prone: false }),
      ),
    state.isJammed(unit) &&
      chip('Jammed', 'One action clears it.', 'bad', 'jams', set(unit, 'jam cleared', { jammed })),
    unit.incapacitated &&
      chip(
        'Incapacitated',
        'A move takes every action.',
        'bad',
        'called',
        set(unit, 'no longer incapacitated', { incapacitated: false }),
      ),
    unit.grappling !== null &&
      chip('Grappling', `With ${unitName(fight, unit.grappling)}.`, 'bad', 'holds', {
        type: 'release',
        unit: unit.id,
      }),
  ].filter((one) => one !== false)
}

export function row(fight: Fight, unit: Unit): RowView<Command> {
  const gun = state.heldGun(unit)
  const summary = gun && guns.summary(gun, fight.rules)
  const ground = unit.inCover
    ? terrainName(unitGroup(fight, unit).terrain.name) || 'Behind cover'
    : 'In the open'
  return {
    ...rowBase(game, fight, unit),
    note: unit.protected ? `Protected. ${ground}` : ground,
    figures: [coverFigure(fight, unit), diceFigure(fight, unit)],
    gear:
      gun && summary
        ? {
            name: gun.name,
            summary,
            hint: summary,
            ammo: ammoFigure(game, fight, unit, unit.held),
          }
        : {
            name: unit.lost === null ? 'Unarmed' : 'Disarmed',
            summary: '',
            hint: 'They can still grapple.',
          },
    counters: unit.protected || state.isOut(unit) ? [] : [actionPips(fight, unit)],
    chips: chips(fight, unit),
  }
}
