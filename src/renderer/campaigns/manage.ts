/** Whole campaigns and fights: making, opening and starting them. */
import { newCampaign } from '@core/campaign/create'
import { fightFrom } from '@core/campaign/muster'
import type { Campaign, Encounter } from '@core/campaign/schema'
import { perform } from '@core/fight/engine'
import type { Fight } from '@core/fight/schema'
import type { RuleSystem } from '@core/definition/system'
import { createDocument, listCampaigns } from '../api/client'
import { openDocument } from '../api/saved-document'
import { newSeed } from '../ui/seed'
import { loadCampaign, type OpenCampaign } from './store'

/** Gives its id. */
export async function addCampaign(campaign: Campaign): Promise<string> {
  const id = crypto.randomUUID()
  await createDocument('campaigns', id, campaign)
  return id
}

export async function createCampaign(system: RuleSystem, name: string, withStarter: boolean) {
  if (withStarter) return addCampaign(await (await system.reader()).starter(name))
  return addCampaign(newCampaign(await system.catalog(), name))
}

/** Its fights stay with the original. */
export async function duplicateCampaign(id: string): Promise<string> {
  const { state } = (await loadCampaign(id)).file.doc.value
  return addCampaign({ ...state, name: `${state.name} (copy)`, archived: false })
}

/** Saves a new fight, begins its first round, and gives its route. */
async function launch(system: RuleSystem, fight: Fight): Promise<string> {
  const { engine, nextRound } = await system.tracker()
  const begun = perform(engine, fight, nextRound)
  const id = crypto.randomUUID()
  await createDocument('fights', id, fight)
  const file = await openDocument<Fight>('fights', id)
  file.commit({ kind: 'do', step: begun.step }, begun.fight)
  await file.saved()
  return `/fight/${id}`
}

export function startEncounter({ id, file, system, catalog }: OpenCampaign, encounter: Encounter) {
  const start = { campaign: id, seed: newSeed() }
  return launch(system, fightFrom(catalog, file.doc.value.state, encounter, start))
}

/** It goes into the latest campaign of its system, and brings its own party. */
export async function startSample(system: RuleSystem): Promise<string> {
  const [campaigns, tracker] = await Promise.all([listCampaigns(), system.tracker()])
  const latest = campaigns.find((campaign) => campaign.system === system.id && !campaign.archived)
  const id = latest?.id ?? (await createCampaign(system, `My ${system.name} campaign`, true))
  const { rules } = (await openDocument<Campaign>('campaigns', id)).doc.value.state
  return launch(system, tracker.sample(id, newSeed(), rules))
}
