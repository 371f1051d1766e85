import { expect, it } from 'vitest'
import { carryPortrait, findPortrait, setPortrait } from './portraits'
import { portrait, type Campaign } from './schema'

function campaignWith(...names: string[]) {
  const campaign: Pick<Campaign, 'portraits'> = {}
  for (const name of names) setPortrait(campaign, name, `image of ${name}`)
  return campaign
}

it.each([
  ['guard', 'Guard'],
  ['Guard 3', 'Guard'],
  ['Guard ×8', 'Guard'],
  ['Guard 5–8 ×4', 'Guard'],
  ['Guard 2', 'Guard 2'],
  ['Unit 7 2', 'Unit 7'],
  ['Unit 7 ×3', 'Unit 7'],
  ['Elite Guard', 'Guard'],
  ['Weak Guard ×3', 'Guard'],
  ['Guardian', undefined],
  ['constructor', undefined],
])('gives %s the portrait of %s', (name, owner) => {
  expect(findPortrait(campaignWith('Guard', 'Guard 2', 'Unit 7').portraits, name)?.name).toBe(owner)
})

it('keeps one portrait for a name, and removes it', () => {
  const campaign = campaignWith('Juno', 'JUNO')
  expect(campaign.portraits).toEqual([{ name: 'JUNO', image: 'image of JUNO' }])
  setPortrait(campaign, 'Juno')
  expect(campaign.portraits).toEqual([])
})

it('follows a rename, unless the new name has its own', () => {
  const campaign = campaignWith('Juno', 'Wick')
  carryPortrait(campaign, 'Juno', 'June')
  carryPortrait(campaign, 'Juno', 'Wick')
  expect(findPortrait(campaign.portraits, 'June')?.image).toBe('image of Juno')
  expect(findPortrait(campaign.portraits, 'Wick')?.image).toBe('image of Wick')
})

it('stores only a small picture, and never an address', () => {
  const isStored = (image: string) => portrait.safeParse({ name: 'Juno', image }).success
  expect(isStored('data:image/webp;base64,AAAA')).toBe(true)
  expect(isStored('pictures/juno.png')).toBe(false)
  expect(isStored('data:image/svg+xml;base64,AAAA')).toBe(false)
  expect(isStored(`data:image/png;base64,${'A'.repeat(300_000)}`)).toBe(false)
})
