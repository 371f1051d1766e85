import { titled } from '../../../definition/stats'
import { unitName } from '../../../fight/combatants'
import { set } from '../../../fight/gm/overrides'
import { partsText, sumParts, type Part } from '../../../fight/parts'
import { chip, figure } from '../../../fight/view/figures'
import { choose, compact, option } from '../../../fight/view/flows'
import { weaponGear } from '../../../fight/view/row-parts'
import type { Chip, Maybe, ShownFigure } from '../../../fight/view/view'
import { clamp } from '../../../limits'
import { at } from '../../../lookup'
import { plain } from '../../../words'
import type { Command } from '../engine'
import { zoneText } from '../fight/cover-fire'
import { findTurn } from '../fight/order'
import { heldGun, isFolded, isOut, woundPenalty } from '../fight/state'
import type { Fight, Unit, Zone } from '../fight/state'
import { game } from '../game'
import { gunSheet } from '../gun-sheet'
import { settings } from '../rulings'
import { HIGHEST_TRAIT } from '../sheet'
import { chosenTier } from '../tiers'
import { MORTAL, WOUNDS } from '../words'
import { groundText } from './ground'
import { zoneFlow } from './zones'

function initiativeFigure(fight: Fight, unit: Unit): ShownFigure<Command> {
  const turn = findTurn(fight, unit)
  if (!turn) return figure('Initiative', '–')
  const reaction = -turn.slot - turn.rolled - sumParts(turn.penalties)
  const parts: Part[] = [
    { label: 'Reaction', value: reaction },
    { label: 'dice', value: turn.rolled, ruling: 'dice' },
    ...turn.penalties,
  ].filter(({ value }) => value !== 0)
  const overwrite = (to: number): Command => ({ type: 'initiative', unit: unit.id, to })
  return figure('Initiative', 0 - turn.slot, parts, overwrite)
}

export function strengthFigure({ id, sheet }: Unit): ShownFigure<Command> {
  const parts = [{ label: 'Strength', value: sheet.strength }]
  return figure('Strength', sheet.strength, parts, (typed) => {
    const changed = { ...sheet, strength: clamp(typed, 0, HIGHEST_TRAIT) }
    return { type: 'edit', units: [id], edit: { sheet: changed } }
  })
}

export function woundFlow(unit: Unit) {
  const options = WOUNDS.map((name, wound) =>
    wound === 0
      ? option('None', set(unit, 'no wound', { wound }))
      : option(titled(name), set(unit, name, { wound })),
  )
  return choose('The worst wound', options)
}

function stateChips(fight: Fight, unit: Unit): Maybe<Chip<Command>>[] {
  function state<Field extends keyof Unit>(
    label: string,
    text: string,
    ruling: string,
    to: Pick<Unit, Field>,
  ) {
    const clear = option('Clear it', set(unit, `${label} is cleared`, to))
    return chip(label, text, 'aim' in to ? 'good' : 'bad', ruling, clear)
  }
  if (unit.wound >= MORTAL) return []
  if (unit.unconscious)
    return [state('Unconscious', 'Out of the fight.', 'stun', { unconscious: false })]
  const { dazedPenalty } = settings(fight.rules)
  const aim = Math.min(unit.aim, chosenTier(fight.rules).mostAim)
  const { delays } = unit
  const delayed = `On the next initiative: ${partsText(delays)}.`
  return [
    unit.stunned && state('Stunned', 'Loses the next turn.', 'stun', { stunned: false }),
    unit.dazed && state('Dazed', `−${dazedPenalty} on the next action.`, 'stun', { dazed: false }),
    aim > 0 &&
      state(`Aim +${aim}`, 'For the next shot. It is lost on being attacked.', 'aim', { aim: 0 }),
    delays.length > 0 &&
      state(`Init ${plain(sumParts(delays))}`, delayed, 'handling', { delays: [] }),
  ]
}

function zoneChip(fight: Fight, unit: Unit, zone: Zone): Maybe<Chip<Command>> {
  const shoots = zone.unit === unit.id
  if (!shoots && !zone.inside.includes(unit.id)) return undefined
  const text = `${unitName(fight, zone.unit)}’s cover fire: ${zoneText(fight, zone)}.`
  return {
    ...chip(shoots ? 'Covering' : 'Under fire', text, shoots ? 'good' : 'bad', 'coverFire'),
    edit: () => zoneFlow(fight, zone),
  }
}

function chips(fight: Fight, unit: Unit): Maybe<Chip<Command>>[] {
  const penalty = `${plain(woundPenalty(fight, unit))} on attacks and initiative.`
  const folded = 'The stock is folded, which costs accuracy.'
  return [
    unit.wound > 0 && {
      label: titled(at(WOUNDS, unit.wound)),
      text: unit.wound >= MORTAL ? 'Out of the fight.' : penalty,
      tone: 'bad',
      ruling: 'wounds',
      edit: () => woundFlow(unit),
    },
    ...stateChips(fight, unit),
    !isOut(unit) &&
      isFolded(unit) && { label: 'Folded', text: folded, tone: 'plain', ruling: 'stocks' },
    ...(isOut(unit) ? [] : fight.zones.map((zone) => zoneChip(fight, unit, zone))),
  ]
}

function rowGear(fight: Fight, unit: Unit) {
  const gun = heldGun(unit)
  if (gun) {
    const figures = gunSheet.derived?.(gun, fight.rules) ?? []
    const hint = figures.map(({ label, value }) => `${label}: ${value}`).join('\n')
    return { ...weaponGear(game, fight, unit, gun, unit.held), hint }
  }
  const summary = unit.sheet.weapons.map(({ name }) => name).join(', ')
  return { name: summary ? 'Holstered' : 'Unarmed', summary, hint: 'They can still strike a blow.' }
}

export function row(fight: Fight, unit: Unit) {
  const armor = unit.sheet.armor !== 'none' && `${unit.sheet.armor} armor`
  return {
    note: compact([unit.protected && 'Protected', groundText(fight, unit), armor]).join(' · '),
    figures: [initiativeFigure(fight, unit), strengthFigure(unit)],
    gear: rowGear(fight, unit),
    chips: chips(fight, unit),
  }
}
