import { newCampaign } from '@core/campaign/create'
import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/fight/schema'
import { catalog } from '@core/systems/run-and-gun/campaign/testing'
import { createFight } from '@core/systems/run-and-gun/fight/create'

// The only place where the platform's tests know what a campaign and a fight hold.

export function aCampaign(name = 'Iron Coast'): Campaign {
  return newCampaign(catalog, name)
}

export function aFight(fields: Partial<Pick<Fight, 'name' | 'campaign' | 'ended'>> = {}): Fight {
  return { ...createFight({ name: 'Ambush', campaign: 'coast', seed: 1, forces: [] }), ...fields }
}
