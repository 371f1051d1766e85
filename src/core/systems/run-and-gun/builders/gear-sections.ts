import { nameField, setters, listRows } from '../../../forms/fields'
import type { Picker, Section } from '../../../forms/model'
import type { Change, Save } from '../../../library/form'
import { at } from '../../../lookup'
import { itemText } from '../sheet/item-line'
import type { Character, Gear, Item, Vehicle, Weapon } from '../sheet/schema'
import { weaponText } from '../sheet/weapon-line'
import { costOf } from '../sheet/weapons'
import { itemSections, itemWarnings, newItem } from './item-form'
import type { Supplies } from './supplies'
import { newWeapon, weaponSections, weaponWarnings } from './weapon-form'

export const gearText = (gear: Gear) => (gear.kind === 'weapon' ? weaponText(gear) : itemText(gear))

/** A sheet carries a copy, so that a later change in the armory does not rearm anyone unasked. */
export function fromArmory<Piece extends Gear>(
  kind: Piece['kind'],
  supplies: Supplies,
  add: Save<Piece>,
): Picker<Change> {
  const stocked = () => supplies.armory().filter((gear): gear is Piece => gear.kind === kind)
  return {
    label: `Add ${kind}`,
    empty: `The armory has no ${kind}s to pick from yet.`,
    options: () =>
      stocked().map((gear, index) => ({
        id: `${index}`,
        label: gear.name,
        hint: gearText(gear),
        badge: gear.kind === 'weapon' ? `Cost ${costOf(gear)}` : undefined,
      })),
    pick: (id) => add(at(stocked(), Number(id))),
  }
}

function namingOf<Piece extends Gear>(piece: Piece, save: Save<Piece>, { stock }: Supplies) {
  return {
    title: piece.kind === 'weapon' ? 'Weapon' : 'Item',
    fields: [nameField(piece.name, (name) => save({ ...piece, name }))],
    actions: [{ label: 'Copy to the armory', run: () => stock(piece) }],
  }
}

export function gearSections<Sheet extends Character | Vehicle>(
  sheet: Sheet,
  save: Save<Sheet>,
  supplies: Supplies,
): Section<Change>[] {
  const part = setters(sheet, save)
  const addWeapon = (weapon: Weapon) => part('weapons')([...sheet.weapons, weapon])
  const addItem = (item: Item) => part('items')([...sheet.items, item])
  const weapons = listRows(
    sheet.weapons,
    part('weapons'),
    (weapon, saveOne) => ({
      title: weapon.name,
      summary: weaponText(weapon),
      flagged: weaponWarnings(weapon).length > 0,
      sections: () => [namingOf(weapon, saveOne, supplies), ...weaponSections(weapon, saveOne)],
    }),
    { ordered: true },
  )
  const items = listRows(sheet.items, part('items'), (item, saveOne) => ({
    title: item.name,
    summary: itemText(item),
    flagged: itemWarnings(item).length > 0,
    sections: () => [namingOf(item, saveOne, supplies), ...itemSections(item, saveOne)],
  }))
  return [
    {
      title: 'Weapons',
      hint: weapons.length > 1 ? 'A fight starts with the first one ready.' : undefined,
      list: {
        look: 'titled',
        rows: weapons,
        empty: sheet.kind === 'vehicle' ? 'None, so it rams.' : 'None, so it is down to fists.',
      },
      picker: fromArmory('weapon', supplies, addWeapon),
      actions: [{ label: 'Build a weapon', run: () => addWeapon(newWeapon('New weapon')) }],
    },
    {
      title: 'Items',
      list: {
        look: 'titled',
        rows: items,
        empty: 'None.',
      },
      picker: fromArmory('item', supplies, addItem),
      actions: [{ label: 'Build an item', run: () => addItem(newItem('New item')) }],
    },
  ]
}
