import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/encounter/schema'
import { DEFAULT_SYSTEM } from '@core/systems/registry'

// The only place where the platform's tests know what a campaign and a fight hold.

export function aCampaign(name = 'Iron Coast'): Campaign {
  return { name, system: DEFAULT_SYSTEM.id, rules: {} }
}

export function aFight(fields: Partial<Pick<Fight, 'name' | 'campaign' | 'ended'>> = {}): Fight {
  return {
    system: DEFAULT_SYSTEM.id,
    campaign: 'coast',
    name: 'Ambush',
    generator: [1, 2, 3, 4],
    round: 0,
    ended: null,
    units: [],
    groups: [],
    copies: {},
    turns: [],
    order: [],
    passed: 0,
    current: null,
    ...fields,
  }
}
