import fc from 'fast-check'
import { beforeEach, describe, expect, it } from 'vitest'
import type { Section } from '../../../forms/model'
import type { Change } from '../../../library/form'
import { Workshop } from '../../../library/testing'
import { Refusal } from '../../../refusal'
import type { Shapes } from '../campaign/schema'
import { builders, catalog, schemas } from '../campaign/testing'

let shop: Workshop<Shapes>
beforeEach(() => void (shop = new Workshop(builders, catalog)))

const character = (name = 'Guard') => shop.make('roster', 'character', name)

describe('a character', () => {
  it('needs only a name to be a mook', () => {
    const mook = character()
    expect(mook.figures).toMatchObject({ HP: '1', Gd: 'd4', Dodge: '0', Level: 'Fodder' })
    expect(mook.warnings).toEqual([])
  })

  it('follows its level and talents', () => {
    const ana = character().set('Starting level', 'Soldier')
    ana.pick('Add talent', 'More Hitpoints').pick('Add talent', 'More Hitpoints')
    ana.pick('Add talent', 'Great Dodger').inside('Great Dodger').set('Rank', 2)
    expect(ana.figures).toMatchObject({
      HP: '80',
      BP: '2',
      Dodge: 'd6',
      'Talent points': '4 of 30',
    })
  })

  it('keeps a typed number final until it is emptied', () => {
    const ana = character().pick('Add talent', 'Hardy').set('Armor', 2)
    expect(ana.figures.Armor).toBe('2')
    expect(ana.field('Armor')).toMatchObject({ blank: 'Auto: 5' })
    expect(ana.set('Armor', null).figures.Armor).toBe('5')
  })

  it('is warned about an illegal build, and keeps it', () => {
    const ana = character().type('Gd d7, True friend 6')
    expect(ana.warnings).toEqual([
      'Its talents cost 6 points, and it has 1.',
      'The game has no d7 for a Gunner die.',
      'True friend has 6 ranks, and only 5 can count.',
    ])
    expect(ana.figures).toMatchObject({ Gd: 'd7', FP: '5' })
  })

  it('pays nothing for a granted talent', () => {
    const ana = character().type('Hardy 3')
    ana.inside('Hardy').set('Granted', true)
    expect(ana.figures).toMatchObject({ Armor: '15', Rank: '0' })
  })

  it('may love two types of weapon, but not one twice', () => {
    const ana = character().type('Level rookie, Weapon Lover (Heavy), Weapon Lover (Melee)')
    expect(ana.warnings).toEqual([])
    ana.type('Level rookie, Weapon Lover (Heavy), Weapon Lover (heavy)')
    expect(ana.warnings).toEqual(['Weapon Lover has 2 ranks, and only 1 can count.'])
  })

  it('carries a copy of what it takes from the armory', () => {
    const rifle = shop.make('armory', 'weapon', 'Rifle').type('Long Arm, Long 8/*/8')
    shop.make('armory', 'item', 'Vest').set('Armor bonus', 4)
    const ana = character().pick('Add weapon', 'Rifle').pick('Add item', 'Vest')
    rifle.set('Attack die', 'd20')
    expect(ana.line).toBe('Rifle: Long Arm, Long 8/*/8, Gear: Vest (+4 armor)')
    expect(ana.figures.Armor).toBe('4')
  })
})

describe('a stat line', () => {
  it('is refused whole for one unknown word, with the nearest known one', () => {
    const ana = character().type('HP 9')
    expect(() => ana.type('HP 30, Hardi 2')).toThrow(
      '“Hardi 2” is not known. Did you mean “Hardy”?',
    )
    expect(ana.line).toBe('HP 9')
  })

  it('brings its name when it is copied to another sheet', () => {
    const copied = character('Armor Trooper').type('HP 9, Hardy').form().line?.whole ?? ''
    character('Other').type(copied)
    expect(shop.campaign.roster[1]?.sheet).toEqual(shop.campaign.roster[0]?.sheet)
  })

  it('leaves a vehicle a vehicle', () => {
    const jeep = shop.make('garage', 'vehicle', 'Jeep').set('Bulk', 'Tiny').type('HP 30')
    expect(jeep.line).toBe('HP 30, Mobility Mobile, Bulk Tiny, Stable')
  })
})

describe('a weapon', () => {
  it('shows its cost part by part', () => {
    const gun = shop.make('armory', 'weapon', 'Gun').set('Attack die', 'd8').set('Ammo', 8)
    gun.set('Qualities', ['piercing', 'rapid'])
    const [cost] = gun.form().figures
    expect(cost?.parts?.map(({ value }) => value)).toEqual([40, 12, 2, 4, 2, 5, 2])
    expect(cost?.value).toBe('67')
    expect(gun.line).toBe('Long Arm, Medium 8R/*/6A, Ammo 8')
  })

  it('is warned about a quality that does nothing', () => {
    const gun = shop.make('armory', 'weapon', 'Gun').type('Handgun, Intimate 6H/*/6')
    expect(gun.warnings).toEqual(['“Gun” is Homing, which does nothing at Intimate range.'])
  })
})

it('refuses healing that is not dice', () => {
  const kit = shop.make('armory', 'item', 'Kit').set('Use', 'Healing').set('HP healed', '2D6 + 1')
  expect(kit.figures).toEqual({ Least: '3', Average: '8', Most: '13' })
  expect(() => kit.set('HP healed', 'lots')).toThrow(Refusal)
})

it('says why a flyer cannot fight', () => {
  const jet = shop
    .make('garage', 'vehicle', 'Jet')
    .set('Flight', 'Strafes')
    .set('Strike rounds', '4, 2')
  expect(jet.form().warnings).toEqual([
    { text: '“Jet” cannot fight: strike round 4 is beyond its strafe of 3 rounds.', blocks: true },
  ])
  expect(jet.set('Strafe length', 4).warnings).toEqual([])
})

describe('a boss', () => {
  const boss = () =>
    shop
      .make('roster', 'boss', 'Keep')
      .type('Fails with B\nSection A, HP 10\nSection B, HP 40\nSection C, HP 20')

  it('keeps its core when sections move or go', () => {
    const keep = boss().onRow('B', 'moveUp')
    expect(keep.line).toMatch(/^Fails with B\nSection B/)
    expect(keep.onRow('C', 'moveUp').onRow('A', 'remove').line).toMatch(/^Fails with B/)
    expect(keep.onRow('B', 'remove').line).toMatch(/^Fails with all/)
  })

  it('shows the least damage that brings it down', () => {
    const keep = boss()
    expect(keep.figures).toEqual({ 'HP in all': '70', 'Least HP to bring it down': '40' })
    expect(keep.set('It goes down with', 'Any so many').figures['Least HP to bring it down']).toBe(
      '30',
    )
  })
})

describe('one level tougher', () => {
  it('raises derived numbers through level and talents', () => {
    const mook = character().press('One level tougher')
    expect(mook.figures).toMatchObject({
      Level: 'Rookie',
      HP: '20',
      Gd: 'd6',
      Bd: 'd6',
      Dodge: '1',
      BP: '1',
    })
    expect(mook.warnings).toEqual([])
  })

  it('raises typed numbers by what the level adds', () => {
    const ana = character()
      .type('Rank 31, HP 55, BP 0, Gd d12, Bd d20, Dodge 2+d4')
      .press('One level tougher')
    expect(ana.line).toBe('Level veteran, Rank 46, Gd d20, Bd d20, Dodge 3+d4, HP 75, BP 2')
  })

  it('leaves a legend as it is', () => {
    const legend = character().type('Level legend')
    const mook = character('Mook')
    shop.bulk('roster').press('One level tougher')
    expect([legend.line, mook.figures.Level]).toEqual(['Level legend', 'Rookie'])
  })
})

it('sets a number for many, and for each section of a boss', () => {
  const guard = character().type('Armor 1')
  const keep = shop.make('roster', 'boss', 'Keep')
  expect(shop.bulk('roster').field('Armor')).toMatchObject({ value: null, blank: 'Mixed' })
  expect(shop.bulk('roster').set('Armor', 7).field('Armor')).toMatchObject({ value: 7 })
  expect([guard.figures.Armor, keep.line?.match(/Armor 7/g)?.length]).toEqual(['7', 2])
})

describe('a party member', () => {
  const armed = () =>
    shop.make('party', 'character', 'Ana').type('Level rookie, Rifle: Long Arm, Long 8/*/8, Ammo 8')

  it('keeps wounds through a refit, and ammo through a refresh', () => {
    const ana = armed()
      .set('HP left', 5)
      .set('Rifle ammo left', 3)
      .pick('Add talent', 'More Hitpoints')
    expect(ana.field('HP left')).toMatchObject({ value: 25, outOf: 40 })
    ana.press('Refresh HP, BP and FP')
    expect([ana.field('HP left').value, ana.field('Rifle ammo left').value]).toEqual([40, 3])
    expect(ana.press('Restore everything').field('Rifle ammo left').value).toBe(8)
  })

  it('does not reload a weapon by renaming it', () => {
    const ana = armed().set('Rifle ammo left', 3)
    ana.inside('Rifle').set('Name', 'Betsy')
    expect(ana.field('Betsy ammo left').value).toBe(3)
  })

  it('can spend what missions have earned', () => {
    const ana = armed().type('Level rookie, Hardy 17')
    expect(ana.warnings).toHaveLength(1)
    expect(ana.set('Talent points earned', 2).warnings).toEqual([])
  })

  it('takes the wheel only if it is free', () => {
    shop.make('party', 'vehicle', 'Truck')
    for (const name of ['Ana', 'Bo']) shop.make('party', 'character', name).set('Rides in', 'Truck')
    expect(shop.campaign.party.map(({ ride }) => ride?.seat)).toEqual([
      undefined,
      'driver',
      'gunner',
    ])
  })
})

describe('a campaign’s talents', () => {
  it('can be repriced, and turned off without leaving any sheet', () => {
    const ana = character().type('Level rookie, Hardy 2')
    shop.settings().inside('Hardy').set('Cost', 3)
    expect(ana.figures).toMatchObject({ Rank: '6', Armor: '10' })
    shop.settings().inside('Hardy').set('Use', false)
    expect(ana.type(`${ana.line}, HP 9`).figures).toMatchObject({ Rank: '0', Armor: '0' })
    expect(shop.settings().warnings).toEqual([
      'Hardy is off, so it does nothing for “Guard” in the roster.',
    ])
    shop.settings().press('Reset all')
    expect(ana.figures).toMatchObject({ Rank: '2', Armor: '10' })
  })

  it('can be added to, renamed on every sheet, and traced before deleting', () => {
    shop
      .settings()
      .press('New talent')
      .inside('New talent')
      .set('Effect', 'Armor')
      .set('Amount a rank', 2)
    const ana = character().pick('Add talent', 'New talent')
    shop.settings().inside('New talent').set('Name', 'Thick Hide')
    expect([ana.line, ana.figures.Armor]).toEqual(['Thick Hide', '2'])
    expect(shop.settings().row('Thick Hide').uses?.()).toEqual(['“Guard” in the roster'])
  })

  it.each(['hardy', 'Armor', 'Duck, cover', 'Dig (deep)', '???', ' '])(
    'cannot be named “%s”',
    (name) => {
      const talent = shop.settings().press('New talent').inside('New talent')
      expect(() => talent.set('Name', name)).toThrow(Refusal)
    },
  )
})

/** Every edit that some sections offer, with `n` choosing the values. */
function editsOf(sections: Section<Change>[], n: number): (() => Change)[] {
  const idIn = (options: readonly { id: string }[]) => options[n % options.length]?.id ?? ''
  return sections.flatMap(({ fields = [], actions = [], picker, list }) => [
    ...fields.map((field) => () => {
      if (field.kind === 'number') return field.set(n % 7 === 0 ? null : field.min + (n % 30))
      if (field.kind === 'text') return field.set(['', '2d6', '1, 3', 'Word'][n % 4] ?? '')
      if (field.kind === 'switch') return field.set(!field.value)
      return field.kind === 'choice'
        ? field.set(idIn(field.options))
        : field.set([idIn(field.options)])
    }),
    ...actions.map(({ run }) => run),
    ...(picker?.options().length ? [() => picker.pick(idIn(picker.options()))] : []),
    ...(list?.rows ?? []).flatMap((row) => [
      ...[row.remove, row.moveUp].filter((edit) => edit !== undefined),
      ...editsOf([{ title: '', fields: row.fields }, ...(row.sections?.() ?? [])], n),
    ]),
  ])
}

it('can only build what storage accepts, whatever is pressed', () => {
  const presses = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 60, maxLength: 60 })
  const property = fc.property(presses, (steps) => {
    shop = new Workshop(builders, catalog)
    const forms = (['party', 'roster', 'armory', 'garage', 'tables'] as const)
      .flatMap((shelf) => shop.shelf(shelf).makes.map(({ noun }) => shop.make(shelf, noun, noun)))
      .concat(shop.settings())
    for (const [which, edit, value] of steps) {
      const { sections = [], actions } = forms[which % forms.length]?.form() ?? {}
      const edits = editsOf([{ title: '', actions }, ...sections], value)
      try {
        shop.apply(edits[edit % edits.length]?.() ?? (() => undefined))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }
    expect(schemas.campaign.parse(shop.campaign)).toEqual(shop.campaign)
  })
  fc.assert(property, { seed: 4, numRuns: 25 })
})
