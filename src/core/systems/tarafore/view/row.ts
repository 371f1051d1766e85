import { titled } from '../../../definition/stats'
import { unitName } from '../../../fight/combatants'
import { partsText, sumParts, type Part } from '../../../fight/parts'
import { choose, figure, option } from '../../../fight/view/flows'
import { ammoFigure, rowBase } from '../../../fight/view/row-parts'
import type { Chip, Figure, RowView } from '../../../fight/view/view'
import { at } from '../../../lookup'
import { plain } from '../../../words'
import type { Command, Override } from '../engine'
import { zoneText } from '../fight/cover-fire'
import { findTurn } from '../fight/order'
import { heldGun, isFolded, isOut, woundPenalty, type Fight, type Unit } from '../fight/state'
import { game } from '../game'
import { gunSheet } from '../gun-sheet'
import { settings } from '../rulings'
import { HIGHEST_TRAIT } from '../sheet'
import { chosenTier } from '../tiers'
import { MORTAL, WOUNDS } from '../words'
import { set } from './commands'
import { groundText } from './ground'
import { zoneFlow } from './zones'

function initiativeFigure(fight: Fight, unit: Unit): Figure<Command> {
  const turn = findTurn(fight, unit)
  if (!turn) return figure('Initiative', '–', [])
  const reaction = -turn.slot - turn.rolled - sumParts(turn.penalties)
  const parts: Part[] = [
    { label: 'Reaction', value: reaction },
    { label: 'dice', value: turn.rolled, ruling: 'dice' },
    ...turn.penalties,
  ].filter(({ value }) => value !== 0)
  return figure('Initiative', plain(0 - turn.slot), parts, (to) => ({
    type: 'initiative',
    unit: unit.id,
    to,
  }))
}

export function strengthFigure({ id, sheet }: Unit): Figure<Command> {
  return figure(
    'Strength',
    String(sheet.strength),
    [{ label: 'Strength', value: sheet.strength }],
    (typed) => ({
      type: 'edit',
      units: [id],
      edit: {
        sheet: { ...sheet, strength: Math.max(0, Math.min(typed, HIGHEST_TRAIT)) } as typeof sheet,
      },
    }),
  )
}

export const woundFlow = (unit: Unit) =>
  choose(
    'The worst wound',
    WOUNDS.map((name, wound) =>
      option(
        wound === 0 ? 'None' : titled(name),
        set(unit, wound === 0 ? 'no wound' : name, { wound }),
      ),
    ),
  )

function stateChips(fight: Fight, unit: Unit): (Chip<Command> | false)[] {
  const chip = (label: string, text: string, ruling: string, clear: Override): Chip<Command> => ({
    label,
    text,
    ruling,
    tone: 'aim' in clear ? 'good' : 'bad',
    public: true,
    edit: () => choose(label, [option('Clear it', set(unit, `${label} is cleared`, clear))]),
  })
  if (unit.wound >= MORTAL) return []
  if (unit.unconscious)
    return [chip('Unconscious', 'Out of the fight.', 'stun', { unconscious: false })]
  const { dazedPenalty } = settings(fight.rules)
  const aim = Math.min(unit.aim, chosenTier(fight.rules).mostAim)
  return [
    unit.stunned && chip('Stunned', 'Loses the next turn.', 'stun', { stunned: false }),
    unit.dazed && chip('Dazed', `−${dazedPenalty} on the next action.`, 'stun', { dazed: false }),
    aim > 0 &&
      chip(`Aim +${aim}`, 'For the next shot. It is lost on being attacked.', 'aim', { aim: 0 }),
    unit.delays.length > 0 &&
      chip(
        `Init ${plain(sumParts(unit.delays))}`,
        `On the next initiative: ${partsText(unit.delays)}.`,
        'handling',
        { delays: [] },
      ),
  ]
}

function chips(fight: Fight, unit: Unit): Chip<Command>[] {
  const zones = isOut(unit) ? [] : fight.zones
  return [
    unit.wound > 0 && {
      label: titled(at(WOUNDS, unit.wound)),
      text:
        unit.wound >= MORTAL
          ? 'Out of the fight.'
          : `${plain(woundPenalty(fight, unit))} on attacks and initiative.`,
      tone: 'bad' as const,
      ruling: 'wounds',
      edit: () => woundFlow(unit),
    },
    ...stateChips(fight, unit),
    !isOut(unit) &&
      isFolded(unit) && {
        label: 'Folded',
        text: 'The stock is folded, which costs accuracy.',
        tone: 'plain' as const,
        ruling: 'stocks',
      },
    ...zones
      .filter((zone) => zone.unit === unit.id || zone.inside.includes(unit.id))
      .map((zone): Chip<Command> => ({
        label: zone.unit === unit.id ? 'Covering' : 'Under fire',
        text: `${unitName(fight, zone.unit)}’s cover fire: ${zoneText(fight, zone)}.`,
        tone: zone.unit === unit.id ? 'good' : 'bad',
        ruling: 'coverFire',
        public: true,
        edit: () => zoneFlow(fight, zone),
      })),
  ].filter((one) => one !== false)
}

function rowGear(fight: Fight, unit: Unit): RowView<Command>['gear'] {
  const gun = heldGun(unit)
  if (!gun) {
    const carried = unit.sheet.weapons.map(({ name }) => name).join(', ')
    return {
      name: carried ? 'Holstered' : 'Unarmed',
      summary: carried,
      hint: 'They can still strike a blow.',
    }
  }
  const figures = gunSheet
    .derived?.(gun, fight.rules)
    .map(({ label, value }) => `${label}: ${value}`)
  return {
    name: gun.name,
    summary: gunSheet.summary(gun, fight.rules),
    hint: figures?.join('\n') ?? '',
    ammo: ammoFigure(game, fight, unit, unit.held),
  }
}

export function row(fight: Fight, unit: Unit): RowView<Command> {
  const { armor } = unit.sheet
  const note = [
    unit.protected && 'Protected',
    groundText(fight, unit),
    armor !== 'none' && `${armor} armor`,
  ]
  return {
    ...rowBase(game, fight, unit),
    note: note.filter(Boolean).join(' · '),
    figures: [initiativeFigure(fight, unit), strengthFigure(unit)],
    gear: rowGear(fight, unit),
    counters: [],
    chips: chips(fight, unit),
  }
}
