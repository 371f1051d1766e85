import { describe, expect, it } from 'vitest'
import { refreshParty, settle } from '../campaign/carry'
import { fightFrom } from '../campaign/muster'
import { catalog } from '../systems/run-and-gun/campaign/testing'
import { starterCampaign } from '../systems/run-and-gun/import/starter'
import { read } from '../systems/run-and-gun/import/testing'
import { campaignParcel, encounterParcel, entriesParcel, exportText } from './export'

/** Dawn and Dusk have ended, Noon has been reopened, and the party has been refreshed since. */
function played() {
  const campaign = structuredClone(starterCampaign('Starter'))
  const [encounter] = campaign.missions[0].encounters
  const fights = ['Dawn', 'Noon', 'Dusk'].map((name) => {
    const start = fightFrom(catalog, campaign, encounter, { campaign: '', seed: 1 })
    const fight = { ...structuredClone(start), id: name, name, ended: 'party' }
    fight.units[0].damage += 1
    settle(catalog, campaign, fight, { id: name, stamp: '', at: 0 })
    return fight
  })
  campaign.recaps[1].notes = 'The mayor is the traitor'
  fights[1].ended = null
  settle(catalog, campaign, fights[1], { id: 'Noon', stamp: '', at: 0 })
  refreshParty(catalog, campaign)
  return { campaign, encounter, fights }
}

async function importedAfter(damage) {
  const { campaign, fights } = played()
  damage(campaign)
  const { parcel, problems } = await read(exportText(campaignParcel(campaign, fights)))
  return {
    campaign: parcel.campaign,
    fights: parcel.fights.map(({ name }) => name),
    problems: problems.map(({ message }) => message),
  }
}

it('an export of entries or of an encounter holds nothing of past fights', () => {
  const { campaign, encounter } = played()
  const traces = /traitor|"reopened"|"refreshes"/g
  expect(new Set(exportText(campaignParcel(campaign)).match(traces)).size).toBe(3)
  expect(exportText(entriesParcel(campaign, [campaign.party[0].id]))).not.toMatch(traces)
  expect(exportText(encounterParcel(campaign, encounter.id))).not.toMatch(traces)
})

describe('an imported campaign', () => {
  it('loses only a damaged reopened fight’s record, and a damaged refresh', async () => {
    const { campaign, fights, problems } = await importedAfter(({ reopened, refreshes }) => {
      reopened[0].place = 'first'
      refreshes.unshift({ ...refreshes[0], by: 'much' })
    })
    expect(campaign).toEqual({ ...played().campaign, reopened: [] })
    expect(fights).toEqual(['Dawn', 'Noon', 'Dusk'])
    expect(problems).toEqual([
      expect.stringContaining('Entry 1 of the reopened fights, “Noon”, was left out'),
      expect.stringContaining('Entry 1 of the refreshes was left out'),
    ])
  })

  it.each(['rounds', 'id'])('loses the fight of a recap with damaged %s', async (field) => {
    const { fights, problems } = await importedAfter(({ recaps }) => (recaps[0][field] = null))
    expect(fights).toEqual(['Noon', 'Dusk'])
    expect(problems).toEqual([
      expect.stringContaining('Entry 1 of the recaps, “Dawn”, was left out'),
      'The fight “Dawn” was left out: without its recap, its results would count twice.',
    ])
  })
})
