import { unitName } from '../../../fight/combatants'
import { set } from '../../../fight/gm/overrides'
import { part, sumParts, type Part } from '../../../fight/parts'
import { chip, figure } from '../../../fight/view/figures'
import { choose, option } from '../../../fight/view/flows'
import { gaugeFigure, weaponGear } from '../../../fight/view/row-parts'
import type { Chip, Maybe, ShownFigure } from '../../../fight/view/view'
import { capitalised, listed } from '../../../words'
import type { Command } from '../engine'
import { evadeSkill } from '../fight/blast'
import { orderText } from '../fight/orders'
import {
  armorLeft,
  attackSkill,
  isOut,
  isStunned,
  meleeWeapon,
  orderNow,
  weaponAt,
} from '../fight/state'
import type { Fight, StepOf, Unit } from '../fight/state'
import { ARMOR_GAUGE, game } from '../game'
import { skillFor } from '../sheet'

/** Overwriting it holds for the next roll. `parts` has the GM's change in it already. */
export function skillFigure(unit: Unit, skill: number, parts: Part[]): ShownFigure<Command> {
  return figure('Skill', String(skill), parts, (typed) =>
    set(unit, `skill ${typed} for the next roll`, { bonus: unit.bonus + typed - skill }, true),
  )
}

/** A line of the card for a skill that is rolled as it stands. */
export function skillLine(label: string, unit: Unit, skill: StepOf<'evade'>['skill']) {
  const name = capitalised(skill)
  const parts = [{ label: name, value: evadeSkill(unit, skill) }]
  part(parts, 'by hand', unit.bonus)
  return { label, terms: [name, skillFigure(unit, sumParts(parts), parts)] }
}

/** `M4` in a row, and `medium, 4 hits` on the card. */
export function armorFigure(fight: Fight, unit: Unit, short: boolean): ShownFigure<Command> {
  const { armor } = unit.sheet
  const letter = armor.charAt(0).toUpperCase()
  const index = game.gauges(unit.sheet, fight.rules).findIndex(({ label }) => label === ARMOR_GAUGE)
  if (index < 0) return figure(`Armor: ${armor}`, short ? (armor === 'none' ? '–' : letter) : armor)
  const left = armorLeft(fight, unit)
  const text = short ? `${letter}${left}` : left === 0 ? 'broken' : `${armor}, ${left} left`
  const label = `${capitalised(armor)} armor, hits left`
  return { ...gaugeFigure(game, fight, unit, index), label, text }
}

export function coverFlow(unit: Unit) {
  const words = { partial: 'Partial cover', none: 'In the open', full: 'Full cover' }
  const others = (['partial', 'none', 'full'] as const).filter((cover) => cover !== unit.cover)
  return choose(
    `Now: ${words[unit.cover].toLowerCase()}`,
    others.map((cover) => option(words[cover], set(unit, words[cover].toLowerCase(), { cover }))),
  )
}

function fallenChips(fight: Fight, unit: Unit): Maybe<Chip<Command>>[] {
  const owed = fight.steps.some((step) => step.by === unit.id && 'turn' in step)
  const acts = owed && (fight.first ?? unit.side) === unit.side
  return [
    unit.dead
      ? chip('Dead', 'Giving Strength back undoes it.', 'bad', 'strength')
      : chip('Bleeding out', 'Unconscious. How long they last is up to the GM.', 'bad', 'strength'),
    acts && { label: 'Still acts', text: 'All attacks in a round happen at once.', tone: 'plain' },
  ]
}

function chips(fight: Fight, unit: Unit): Maybe<Chip<Command>>[] {
  const bad = (label: string, text: string, ruling: string, clear: Command) =>
    chip(label, text, 'bad', ruling, option('Clear it', clear))
  function limbs(key: 'arms' | 'legs', one: string) {
    const mend = set(unit, `${key} work again`, { [key]: 0 } as Record<typeof key, number>)
    return (
      unit[key] > 0 && bad(unit[key] > 1 ? `Both ${key}` : one, 'Incapacitated.', 'limbs', mend)
    )
  }
  const wake = set(unit, 'no longer stunned', { stunned: 0 })
  const foes = listed(unit.foes.map((id) => unitName(fight, id)))
  const cover =
    unit.cover === 'full'
      ? chip('Full cover', 'Cannot be shot at.', 'good')
      : chip('Cover', 'Shots at them are at half skill.', 'good')
  return [
    isStunned(fight, unit) &&
      bad('Stunned', `Does nothing until round ${unit.stunned} is over.`, 'stun', wake),
    unit.foes.length > 0 &&
      bad('Melee', `With ${foes}.`, 'melee', { type: 'disengage', unit: unit.id }),
    limbs('arms', 'Arm'),
    limbs('legs', 'Leg'),
    unit.cover !== 'none' && { ...cover, edit: () => coverFlow(unit) },
  ]
}

function rowNote(fight: Fight, unit: Unit): string {
  const { blast } = fight
  if (blast?.close.includes(unit.id)) return 'In the close area'
  if (blast?.far.includes(unit.id)) return 'In the far area'
  if (unit.protected) return 'Protected'
  const order = orderNow(fight, unit)
  if (order) return orderText(fight, unit, order)
  return unit.order && !isOut(unit) ? `Last: ${orderText(fight, unit, unit.order)}` : ''
}

export function row(fight: Fight, unit: Unit) {
  const inMelee = unit.foes.length > 0
  const weapon = inMelee ? meleeWeapon(unit) : weaponAt(unit, unit.held)
  const parts: Part[] = []
  const skill =
    attackSkill(fight, unit, parts, skillFor(weapon)) + part(parts, 'by hand', unit.bonus)
  return {
    ...(unit.sheet.large && { icon: 'vehicle' as const }),
    note: rowNote(fight, unit),
    figures: [skillFigure(unit, skill, parts), armorFigure(fight, unit, true)],
    gear: weaponGear(game, fight, unit, weapon, inMelee ? null : unit.held),
    chips: isOut(unit) ? fallenChips(fight, unit) : chips(fight, unit),
  }
}
