import { describe, expect, it } from 'vitest'
import { setCondition } from '../../campaign/conditions'
import { fightFrom } from '../../campaign/muster'
import { encounterSheet } from '../../import/printout'
import { tarafore } from '.'
import { odds } from './odds'

const catalog = await tarafore.catalog()
const reader = await tarafore.reader()
const schemas = await tarafore.schemas()

async function prepared(tier: string, typed: Record<string, number>) {
  const campaign = { ...(await reader.starter('Test')), rules: { tier } }
  const encounter = campaign.missions[0].encounters[0]
  for (const condition of catalog.conditions(campaign.rules))
    setCondition(encounter, condition, typed[condition.id] ?? 0)
  schemas.campaign.parse(campaign)
  const sight = () => fightFrom(catalog, campaign, encounter, { campaign: '', seed: 1 }).sight
  return { campaign, encounter, sight }
}

describe('visibility that is set in prep', () => {
  it('starts the fight, and is printed', async () => {
    const { campaign, encounter, sight } = await prepared('low', { poor: -3 })
    expect(sight()).toEqual({ poor: 3, dim: 0, glare: 0, fog: 0 })
    expect(encounterSheet(campaign, encounter, catalog, reader).notes).toContain(
      'Visibility penalty: 3',
    )
  })

  it('has sources only in the tiers that tell them apart', async () => {
    const { campaign, sight } = await prepared('moderate', { dim: 4, fog: 1 })
    expect(sight()).toEqual({ poor: 0, dim: 4, glare: 0, fog: 1 })
    campaign.rules = { tier: 'low' }
    expect(sight()).toEqual({ poor: 0, dim: 0, glare: 0, fog: 0 })
  })

  it.each([7, 1.5, NaN])('refuses dim light of %s', (dim) =>
    expect(prepared('moderate', { dim })).rejects.toThrow(
      'Dim light takes a whole number from 0 to 6',
    ),
  )
})

it('gives the odds of a shot past a weapon’s range by the range table, with a warning', () => {
  // Guns 12 and accuracy 2 against 19 need d10 − d10 of 5 or more: 5 + 4 + 3 + 2 + 1 ways.
  const { hitChance, working } = odds.ask({ ...odds.example, range: '301' })
  expect(hitChance).toBeCloseTo(0.15, 12)
  expect(working.at(-1).text).toBe('That is past the Assault Rifle’s range of 300 yd.')
})
