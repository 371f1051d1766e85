import { setters } from '../../../forms/fields'
import type { Section } from '../../../forms/model'
import type { Change, Save } from '../../../library/form'
import { gearList } from '../../../library/gear-list'
import type { Character, Vehicle } from '../sheet/schema'
import { ITEMS } from './item-form'
import type { Bench } from './sheets'
import { WEAPONS } from './weapon-form'

export function gearSections<Sheet extends Character | Vehicle>(
  sheet: Sheet,
  save: Save<Sheet>,
  bench: Bench,
): Section<Change>[] {
  const part = setters(sheet, save)
  const unarmed = sheet.kind === 'vehicle' ? 'None, so it rams.' : 'None, so it is down to fists.'
  return [
    {
      ...gearList(bench, WEAPONS).section(sheet.weapons, part('weapons'), unarmed),
      hint: sheet.weapons.length > 1 ? 'A fight starts with the first one ready.' : undefined,
    },
    gearList(bench, ITEMS).section(sheet.items, part('items'), 'None.'),
  ]
}
