import { bounds, readRoll } from '../../../dice/notation'
import { rollSpan } from '../../../odds/throw'
import { choice, dice, number, optionalNumber, type Valued } from '../../../forms/fields'
import type { Field } from '../../../forms/model'
import type { Change, Readout, Save } from '../../../library/form'
import type { GearBuilder } from '../../../library/gear-list'
import { Refusal, catchRefusal } from '../../../refusal'
import { plain, quoted, signed } from '../../../words'
import type { Shapes } from '../campaign/schema'
import { itemText, readItem } from '../sheet/item-line'
import type { Item } from '../sheet/schema'

const USES: Valued<Item['use']>[] = [
  {
    value: 'armor',
    label: 'Armor',
    hint: 'It adds to Hardy. Only the best piece that is worn counts.',
  },
  {
    value: 'shield',
    label: 'Shield',
    hint: 'It gives its own cover bonus when its bearer takes cover.',
  },
  { value: 'healing', label: 'Healing', hint: 'It is used up to give back HP.' },
  { value: 'ammo', label: 'Ammo', hint: 'It is used up to load a weapon.' },
  { value: 'other', label: 'Other', hint: 'It is carried, and the rules do nothing with it.' },
]

function newItem(name: string, use: Item['use'] = 'armor'): Item {
  const base = { kind: 'item', name } as const
  switch (use) {
    case 'armor':
    case 'shield':
      return { ...base, use, bonus: 3 }
    case 'healing':
      return { ...base, use, heals: '2d10' }
    case 'ammo':
      return { ...base, use, rounds: null }
    case 'other':
      return { ...base, use }
  }
}

function effectFields(item: Item, save: Save<Item>): Field<Change>[] {
  const extras = { span: 4 }
  switch (item.use) {
    case 'armor':
    case 'shield': {
      const label = item.use === 'armor' ? 'Armor bonus' : 'Cover bonus'
      return [number(label, item.bonus, (bonus) => save({ ...item, bonus }), extras)]
    }
    case 'healing':
      return [dice('HP healed', item.heals, (heals) => save({ ...item, heals }), extras)]
    case 'ammo': {
      const set = (rounds: number | null) => save({ ...item, rounds })
      return [optionalNumber('Rounds', item.rounds, 'A full refill', set, extras)]
    }
    case 'other':
      return []
  }
}

export function itemWarnings(item: Item): string[] {
  const name = quoted(item.name)
  if (item.use === 'healing') {
    const fault = catchRefusal(() => readRoll(item.heals))
    if (fault) return [`${name} cannot be used. ${fault}`]
    return bounds(readRoll(item.heals)).max > 0 ? [] : [`${name} never heals anything.`]
  }
  const amount = item.use === 'ammo' ? item.rounds : item.use === 'other' ? null : item.bonus
  return amount === 0 ? [`${name} gives nothing.`] : []
}

function itemReadouts(item: Item): Readout[] {
  switch (item.use) {
    case 'armor':
      return [{ label: 'Armor', value: signed(item.bonus) }]
    case 'shield':
      return [{ label: 'Cover', value: signed(item.bonus) }]
    case 'ammo':
      return [{ label: 'Ammo', value: item.rounds === null ? 'Full' : signed(item.rounds) }]
    case 'other':
      return []
    case 'healing': {
      if (catchRefusal(() => readRoll(item.heals))) return []
      const { min, max, mean } = rollSpan(readRoll(item.heals))
      const shown = (value: number | null) =>
        value !== null && Number.isFinite(value) ? plain(Number(value.toFixed(1))) : '—'
      return [
        { label: 'Least', value: shown(min) },
        { label: 'Average', value: shown(mean) },
        { label: 'Most', value: shown(max) },
      ]
    }
  }
}

function retyped(text: string, { name }: Item): Item {
  const next = text.trim() ? readItem(name, text) : newItem(name, 'other')
  if (next) return next
  throw new Refusal(
    `Cannot read ${quoted(text.trim())}: write “+3 armor”, “+4 cover”, “heals 2d6”, “+4 ammo” or “refills ammo”.`,
  )
}

export const ITEM: GearBuilder<Shapes, Item, 'items'> = {
  kind: 'item',
  lists: ['armory'],
  carriedIn: 'items',
  blank: newItem,
  summary: (item) => itemText(item) || 'Item',
  line: { example: '+3 armor', write: itemText, read: retyped, copied: itemText },
  sections(item, save) {
    const use = choice('Use', item.use, USES, (next) => save(newItem(item.name, next)))
    return [{ title: 'What it does', fields: [use, ...effectFields(item, save)] }]
  },
  readouts: itemReadouts,
  warnings: itemWarnings,
}
