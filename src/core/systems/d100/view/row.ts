import { unitName } from '../../../fight/combatants'
import { setCommand } from '../../../fight/gm/overrides'
import { part, type Part } from '../../../fight/parts'
import { choose, figure, option } from '../../../fight/view/flows'
import { ammoFigure, gaugeFigure, rowBase } from '../../../fight/view/row-parts'
import type { Chip, Figure, RowView } from '../../../fight/view/view'
import { capitalised, listed } from '../../../words'
import type { Command, Override } from '../engine'
import { attackSkill } from '../fight/figures'
import { orderText } from '../fight/orders'
import {
  armorLeft,
  isOut,
  isStunned,
  meleeWeapon,
  orderNow,
  weaponAt,
  type Fight,
  type Unit,
} from '../fight/state'
import { ARMOR_GAUGE, game } from '../game'
import { skillFor } from '../sheet'
import { weapon as weapons } from '../weapons'

export const set = setCommand<Override>

/** Overwriting it holds for the next roll. `parts` has the GM's change in it already. */
export function skillFigure(unit: Unit, skill: number, parts: Part[]): Figure<Command> {
  return figure('Skill', String(skill), parts, (typed) =>
    set(unit, `skill ${typed} for the next roll`, { bonus: unit.bonus + typed - skill }, true),
  )
}

export function plainSkill(unit: Unit, name: string, value: number): Figure<Command> {
  const parts = [
    { label: capitalised(name), value },
    ...(unit.bonus === 0 ? [] : [{ label: 'by hand', value: unit.bonus }]),
  ]
  return skillFigure(unit, value + unit.bonus, parts)
}

/** `M4` in a row, and `medium, 4 hits` on the card. */
export function armorFigure(fight: Fight, unit: Unit, short: boolean): Figure<Command> {
  const { armor } = unit.sheet
  const letter = armor.charAt(0).toUpperCase()
  const index = game.gauges(unit.sheet, fight.rules).findIndex(({ label }) => label === ARMOR_GAUGE)
  if (index < 0)
    return figure(`Armor: ${armor}`, short ? (armor === 'none' ? '–' : letter) : armor, [])
  const left = armorLeft(fight, unit)
  const text = short ? `${letter}${left}` : left === 0 ? 'broken' : `${armor}, ${left} left`
  return {
    ...gaugeFigure(game, fight, unit, index),
    label: `${capitalised(armor)} armor, hits left`,
    text,
  }
}

export function coverFlow(unit: Unit) {
  const words = { partial: 'Partial cover', none: 'In the open', full: 'Full cover' }
  const others = (['partial', 'none', 'full'] as const).filter((cover) => cover !== unit.cover)
  return choose(
    `Now: ${words[unit.cover].toLowerCase()}`,
    others.map((cover) => option(words[cover], set(unit, words[cover].toLowerCase(), { cover }))),
  )
}

function chips(fight: Fight, unit: Unit): Chip<Command>[] {
  const bad = (label: string, text: string, ruling: string, clear?: Command): Chip<Command> => ({
    label,
    text,
    ruling,
    tone: 'bad',
    public: true,
    edit: clear && (() => choose(label, [option('Clear it', clear)])),
  })
  if (isOut(unit)) {
    const owed = fight.steps.some(
      ({ kind, by }) => by === unit.id && (kind === 'attack' || kind === 'brawl'),
    )
    const acts = owed && (fight.first ?? unit.side) === unit.side
    return [
      unit.dead
        ? bad('Dead', 'Giving Strength back undoes it.', 'strength')
        : bad('Bleeding out', 'Unconscious. How long they last is up to the GM.', 'strength'),
      ...(acts
        ? [
            {
              label: 'Still acts',
              text: 'All attacks in a round happen at once.',
              tone: 'plain' as const,
            },
          ]
        : []),
    ]
  }
  const limbs = (key: 'arms' | 'legs', one: string) =>
    unit[key] > 0 &&
    bad(
      unit[key] > 1 ? `Both ${key}` : one,
      'Incapacitated.',
      'limbs',
      set(unit, `${key} work again`, { [key]: 0 }),
    )
  const chips: (Chip<Command> | false)[] = [
    isStunned(fight, unit) &&
      bad(
        'Stunned',
        `Does nothing until round ${unit.stunned} is over.`,
        'stun',
        set(unit, 'no longer stunned', { stunned: 0 }),
      ),
    unit.foes.length > 0 &&
      bad('Melee', `With ${listed(unit.foes.map((id) => unitName(fight, id)))}.`, 'melee', {
        type: 'disengage',
        unit: unit.id,
      }),
    limbs('arms', 'Arm'),
    limbs('legs', 'Leg'),
    unit.cover !== 'none' && {
      label: unit.cover === 'full' ? 'Full cover' : 'Cover',
      text: unit.cover === 'full' ? 'Cannot be shot at.' : 'Shots at them are at half skill.',
      tone: 'good',
      public: true,
      edit: () => coverFlow(unit),
    },
  ]
  return chips.filter((chip) => chip !== false)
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

export function row(fight: Fight, unit: Unit): RowView<Command> {
  const inMelee = unit.foes.length > 0
  const weapon = inMelee ? meleeWeapon(unit) : weaponAt(unit, unit.held)
  const summary = weapons.summary(weapon, fight.rules)
  const skill = skillFor(weapon)
  const parts: Part[] = []
  const total = attackSkill(fight, unit, parts, skill) + part(parts, 'by hand', unit.bonus)
  return {
    ...rowBase(game, fight, unit),
    ...(unit.sheet.large && { icon: 'vehicle' as const }),
    note: rowNote(fight, unit),
    figures: [skillFigure(unit, total, parts), armorFigure(fight, unit, true)],
    gear: {
      name: weapon.name,
      summary,
      hint: summary,
      ammo: inMelee ? undefined : ammoFigure(game, fight, unit, unit.held),
    },
    counters: [],
    chips: chips(fight, unit),
  }
}
