import { choice, optionalNumber, type Valued } from '../../../forms/fields'
import type { Field, Section } from '../../../forms/model'
import type { Change, Save } from '../../../library/form'
import type { Item, Profile, Stats, Weapon } from '../sheet/schema'
import { DIE_SIZES } from '../sheet/weapons'
import { fromArmory } from './gear-sections'
import { STAT_NAMES, withListed } from './number-fields'
import { LEVEL_OPTIONS } from './sheet-form'
import { isProfile, sheetsOf, withEachSheet, type Built, type SheetEdit } from './sheets'
import type { Supplies } from './supplies'
import { talentPicker, withRank } from './talent-section'
import { tougher, TOUGHER } from './tougher'
import { dieOptions, RANGE_OPTIONS } from './weapon-form'

const MIXED = 'Mixed'

/** The value that all of them have. */
function shared<Value>(values: readonly Value[]): Value | typeof MIXED | undefined {
  return values.every((value) => value === values[0]) ? values[0] : MIXED
}

function menu<Value>(
  label: string,
  values: readonly Value[],
  options: Valued<Value>[],
  save: Save<Value>,
): Field<Change> {
  const value = shared(values)
  const agreed = options.some((option) => option.value === value)
  const all = agreed ? options : [{ value: MIXED, label: MIXED }, ...options]
  const set = (next: unknown) => (next === MIXED ? () => undefined : save(next as Value))
  return choice<unknown, Change>(label, agreed ? value : MIXED, all, set, {
    look: 'menu',
    span: 3,
    faint: !agreed,
  })
}

function profileSections(
  profiles: Profile[],
  saveEach: Save<(built: Built) => Built>,
  supplies: Supplies,
): Section<Change>[] {
  const { book } = supplies
  const sheets = profiles.flatMap(sheetsOf)
  const eachProfile = (edit: (profile: Profile) => Profile) =>
    saveEach((built) => (isProfile(built) ? edit(built) : built))
  const each = (edit: SheetEdit) => eachProfile((profile) => withEachSheet(profile, edit))
  const typed = (stat: keyof Stats) => sheets.map(({ listed }) => listed[stat] ?? null)
  const list = (stat: keyof Stats) => (value: number | null) =>
    each((sheet) => withListed(sheet, stat, value))

  const numbers = (['hp', 'armor', 'dodge', 'drive', 'rank'] as const).map((stat) => {
    const value = shared(typed(stat)) ?? null
    const extras = { span: 3, min: stat === 'hp' ? 1 : 0 }
    return value === MIXED
      ? optionalNumber(STAT_NAMES[stat], null, MIXED, list(stat), extras)
      : optionalNumber(STAT_NAMES[stat], value, 'Auto', list(stat), extras)
  })
  const sizes = [{ value: null, label: 'Auto' }, ...dieOptions(DIE_SIZES)]
  const dice = (['gd', 'bd'] as const).map((stat) =>
    menu(STAT_NAMES[stat], typed(stat), sizes, list(stat)),
  )
  const levels = sheets.map(({ level }) => level)
  return [
    {
      title: 'Level and numbers',
      hint: 'What you set here is set for all of them, and for every section of a boss.',
      fields: [
        menu('Starting level', levels, LEVEL_OPTIONS, (level) =>
          each((sheet) => ({ ...sheet, level })),
        ),
        ...dice,
        ...numbers,
      ],
      actions: [
        { ...TOUGHER, run: () => eachProfile((profile) => tougher(profile, book) ?? profile) },
      ],
    },
    {
      title: 'Talents',
      picker: talentPicker(book, (talent) =>
        each((sheet) => ({ ...sheet, talents: withRank(sheet.talents, talent) })),
      ),
    },
    {
      title: 'Weapons',
      picker: fromArmory<Weapon>('weapon', supplies, (weapon) =>
        each((sheet) => ({ ...sheet, weapons: [...sheet.weapons, weapon] })),
      ),
      actions: [
        { label: 'Remove all weapons', run: () => each((sheet) => ({ ...sheet, weapons: [] })) },
      ],
    },
    {
      title: 'Items',
      picker: fromArmory<Item>('item', supplies, (item) =>
        each((sheet) => ({ ...sheet, items: [...sheet.items, item] })),
      ),
    },
  ]
}

function weaponSection(
  weapons: Weapon[],
  saveEach: Save<(built: Built) => Built>,
): Section<Change> {
  const field = <Key extends keyof Weapon>(
    label: string,
    key: Key,
    options: Valued<Weapon[Key]>[],
  ) =>
    menu(
      label,
      weapons.map((weapon) => weapon[key]),
      options,
      (value) =>
        saveEach((built) => (built.kind === 'weapon' ? { ...built, [key]: value } : built)),
    )
  return {
    title: 'Weapons',
    hint: 'What you set here is set for all of the chosen weapons.',
    fields: [
      field('Attack die', 'attackDie', dieOptions(DIE_SIZES)),
      field('Payload die', 'payloadDie', dieOptions(DIE_SIZES)),
      field('Range', 'range', RANGE_OPTIONS),
    ],
  }
}

export function bulkSections(
  chosen: readonly Built[],
  saveEach: Save<(built: Built) => Built>,
  supplies: Supplies,
): Section<Change>[] {
  const profiles = chosen.filter(isProfile)
  const weapons = chosen.filter((built) => built.kind === 'weapon')
  return [
    ...(profiles.length > 0 ? profileSections(profiles, saveEach, supplies) : []),
    ...(weapons.length > 0 ? [weaponSection(weapons, saveEach)] : []),
  ]
}
