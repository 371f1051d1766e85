import { describe, expect, it } from 'vitest'
import { western } from '../systems/western'
import { TESTED_SYSTEMS } from '../testing/systems'
import { createBuilders } from './create-builders'
import { Workshop } from './testing'

const westernBuilders = await western.builders()
const westernCatalog = await western.catalog()

describe.each(TESTED_SYSTEMS)('the builders of $name', async (system) => {
  const [builders, catalog] = await Promise.all([system.builders(), system.catalog()])
  const weaponNames = (shop: Workshop<never>) =>
    shop.campaign.roster.map(({ sheet }) => sheet.weapons.map(({ name }) => name))

  it('build a weapon on a sheet, and copy it to the armory', () => {
    const shop = new Workshop(builders, catalog)
    const guard = shop.make('roster', 'character', 'Guard').press('Build a weapon')
    guard.inside('New weapon').set('Name', 'Heirloom')
    guard.inside('Heirloom').press('Copy to the armory')
    expect(weaponNames(shop)).toEqual([['Heirloom']])
    expect(shop.campaign.armory.map(({ sheet }) => sheet.name)).toEqual(['Heirloom'])
  })

  it('arm and disarm many at once', () => {
    const shop = new Workshop(builders, catalog)
    shop.make('armory', 'weapon', 'Heirloom')
    for (const name of ['Ann', 'Bo']) shop.make('roster', 'character', name)
    shop.bulk('roster').pick('Add weapon', 'Heirloom')
    expect(weaponNames(shop)).toEqual([['Heirloom'], ['Heirloom']])
    shop.bulk('roster').press('Remove all weapons')
    expect(weaponNames(shop)).toEqual([[], []])
  })

  it('take back a stat line that was copied with its name', () => {
    const guard = new Workshop(builders, catalog).make('roster', 'character', 'Guard')
    const { text, whole } = guard.press('Build a weapon').form().line
    expect(guard.onRow('New weapon', 'remove').type(whole).line).toBe(text)
  })
})

it('shows a stat as mixed until it is set for all', () => {
  const shop = new Workshop(westernBuilders, westernCatalog)
  shop.make('roster', 'character', 'Ann').set('Gunplay', 1)
  shop.make('roster', 'character', 'Bo').set('Gunplay', 2)
  expect(shop.bulk('roster').field('Gunplay')).toMatchObject({ value: null, blank: 'Mixed' })
  expect(shop.bulk('roster').set('Gunplay', 3).field('Gunplay')).toMatchObject({ value: 3 })
  expect(shop.campaign.roster.map(({ sheet }) => sheet.gunplay)).toEqual([3, 3])
})

it('adds a game’s own kind of sheet to those of its tables, with the list that it is made in', () => {
  const wagon = {
    kind: 'wagon',
    lists: ['garage'],
    blank: (name) => ({ kind: 'wagon', name }),
    summary: () => 'Four wheels',
  }
  const builders = createBuilders(westernCatalog.game, { kinds: [wagon] })
  expect(Object.keys(westernBuilders.shelves)).toEqual(['party', 'roster', 'armory'])
  expect(Object.keys(builders.shelves)).toEqual(['party', 'roster', 'armory', 'garage'])

  const shop = new Workshop(builders, westernCatalog)
  shop.make('garage', 'wagon', 'Stagecoach')
  const listing = shop.shelf('garage').listing(shop.campaign, shop.campaign.garage[0])
  expect(listing).toEqual({ noun: 'wagon', summary: 'Four wheels', sorts: {} })
})
