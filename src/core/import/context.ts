import type { ZodType } from 'zod'
import { newCampaign } from '../campaign/create'
import type { Campaign } from '../campaign/schema'
import type { Fight } from '../encounter/schema'
import { Refusal } from '../refusal'
import { SYSTEMS } from '../systems/registry'
import type { RuleSystem } from '../systems/system'
import { quoted } from '../words'
import type { Reader } from './reader'

/** What content is read for. */
export interface Context {
  system: Pick<RuleSystem, 'id' | 'name'>
  reader: Reader
  /** The very schemas that storage checks with. */
  schemas: { campaign: ZodType<Campaign>; fight: ZodType<Fight> }
  /** The campaign that it is going into, or an empty one. */
  campaign: Campaign
}

export async function contextFor(system: RuleSystem, campaign?: Campaign): Promise<Context> {
  const [reader, schemas] = await Promise.all([system.reader(), system.schemas()])
  return { system, reader, schemas, campaign: campaign ?? newCampaign(await system.catalog(), '') }
}

/** The campaign's options and house rules, with nothing in it. */
export function emptied(campaign: Campaign): Campaign {
  const lists = { party: [], roster: [], armory: [], garage: [], tables: [], missions: [] }
  return { ...campaign, ...lists, recaps: [], notes: '', archived: false, portraits: undefined }
}

export function otherSystem(theirs: string, ours: Context['system']): Refusal {
  const name = SYSTEMS.find(({ id }) => id === theirs)?.name ?? `the rule system ${quoted(theirs)}`
  return new Refusal(`This is for ${name}, so it cannot be imported into ${ours.name}.`)
}
