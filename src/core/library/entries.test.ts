import { expect, it } from 'vitest'
import { at } from '../lookup'
import { builders, catalog } from '../systems/run-and-gun/campaign/testing'
import { copying, keptName, withTags } from './entries'
import { Workshop } from './testing'

it('gives every copy a name of its own', () => {
  const shop = new Workshop(builders, catalog)
  for (const name of ['Guard', 'guard', 'Mark 4']) shop.make('roster', 'character', name)
  shop.apply(
    copying('roster', 'roster', new Map(shop.campaign.roster.map(({ id }) => [id, `${id}c`]))),
  )
  expect(shop.campaign.roster.map(keptName)).toEqual([
    'Guard',
    'guard 2',
    'Mark 4',
    'Guard 3',
    'guard 4',
    'Mark 5',
  ])
})

it('starts a copy in the party unharmed', () => {
  const shop = new Workshop(builders, catalog)
  shop.make('party', 'character', 'Ana').set('HP left', 3).set('Talent points earned', 4)
  shop.apply(copying('party', 'party', new Map([['id1', 'copy']])))
  expect(shop.campaign.party[1]).toMatchObject({ id: 'copy', condition: null, earned: 4 })
})

it('adds each typed tag once, whatever its case', () => {
  expect(withTags(['Elite'], ' elite, night  raid;;')).toEqual(['Elite', 'night raid'])
})

it('warns when a new name is another entry’s', () => {
  const shop = new Workshop(builders, catalog)
  const guard = shop.make('roster', 'character', 'Guard')
  shop.make('roster', 'character', 'Other')
  shop.apply(shop.shelf('roster').rename(at(shop.campaign.roster, 1), ' guard '))
  expect(guard.warnings).toEqual([expect.stringContaining('the same name')])
})
