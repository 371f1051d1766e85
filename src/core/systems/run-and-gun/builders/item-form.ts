import { bounds, readRoll } from '../../../dice/notation'
import { choice, dice, number, optionalNumber, type Valued } from '../../../forms/fields'
import type { Field, Section } from '../../../forms/model'
import type { Change, Figure, Form, Save, Warning } from '../../../library/form'
import type { GearKind } from '../../../library/gear-list'
import { Refusal, catchRefusal } from '../../../refusal'
import { plain, quoted, signed } from '../../../words'
import type { Shapes } from '../campaign/schema'
import { itemText, readItem } from '../sheet/item-line'
import type { Item } from '../sheet/schema'

const ITEM_USES: Record<Item['use'], { label: string; hint: string }> = {
  armor: { label: 'Armor', hint: 'It adds to Hardy. Only the best piece that is worn counts.' },
  shield: { label: 'Shield', hint: 'It gives its own cover bonus when its bearer takes cover.' },
  healing: { label: 'Healing', hint: 'It is used up to give back HP.' },
  ammo: { label: 'Ammo', hint: 'It is used up to load a weapon.' },
  other: { label: 'Other', hint: 'It is carried, and the rules do nothing with it.' },
}

const USES = Object.entries(ITEM_USES).map(([value, use]) => ({ value, ...use })) as Valued<
  Item['use']
>[]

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

function itemSections(item: Item, save: Save<Item>): Section<Change>[] {
  const use = choice('Use', item.use, USES, (next) => save(newItem(item.name, next)))
  return [{ title: 'What it does', fields: [use, ...effectFields(item, save)] }]
}

export function itemWarnings(item: Item): Warning[] {
  const name = quoted(item.name)
  if (item.use === 'healing') {
    const fault = catchRefusal(() => readRoll(item.heals))
    if (fault) return [{ text: `${name} cannot be used. ${fault}` }]
    return bounds(readRoll(item.heals)).max > 0 ? [] : [{ text: `${name} never heals anything.` }]
  }
  const amount = item.use === 'ammo' ? item.rounds : item.use === 'other' ? null : item.bonus
  return amount === 0 ? [{ text: `${name} gives nothing.` }] : []
}

function itemFigures(item: Item): Figure[] {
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
      const { min, max } = bounds(readRoll(item.heals))
      return [
        { label: 'Least', value: plain(min) },
        { label: 'Average', value: plain((min + max) / 2) },
        { label: 'Most', value: plain(max) },
      ]
    }
  }
}

function itemForm(item: Item, save: Save<Item>): Form {
  const read = (text: string) => {
    const next = text.trim() ? readItem(item.name, text) : newItem(item.name, 'other')
    if (next) return save(next)
    throw new Refusal(
      `Cannot read ${quoted(text.trim())}: write “+3 armor”, “+4 cover”, “heals 2d6”, “+4 ammo” or “refills ammo”.`,
    )
  }
  return {
    sections: itemSections(item, save),
    figures: [{ figures: itemFigures(item) }],
    warnings: itemWarnings(item),
    line: { text: itemText(item), example: '+3 armor', read },
  }
}

export const ITEMS: GearKind<Shapes, Item> = {
  kind: 'item',
  create: (name) => newItem(name),
  builder: {
    listing: (_, item) => ({ noun: 'item', summary: itemText(item) || 'Item', sorts: {} }),
    form: (_, item, save) => itemForm(item, save),
  },
}
