import { newCampaign } from '../campaign/create'
import type { Campaign } from '../campaign/schema'
import type { RuleSystem, Schemas } from '../definition/system'
import { Refusal } from '../refusal'
import { findSystem } from '../systems/registry'
import { quoted } from '../words'
import type { Reader } from './reader'

/** What content is read for. */
export interface Destination {
  system: Pick<RuleSystem, 'id' | 'name'>
  reader: Reader
  /** The campaign that it is going into, or an empty one. */
  campaign: Campaign
}

export interface Context extends Destination {
  /** The very schemas that storage checks with. */
  schemas: Schemas
}

export async function destinationFor(system: RuleSystem, into?: Campaign): Promise<Destination> {
  const [reader, campaign] = await Promise.all([
    system.reader(),
    into ?? system.catalog().then((catalog) => newCampaign(catalog, '')),
  ])
  return { system, reader, campaign }
}

export async function contextFor(system: RuleSystem, into?: Campaign): Promise<Context> {
  const [destination, schemas] = await Promise.all([destinationFor(system, into), system.schemas()])
  return { ...destination, schemas }
}

/** The campaign's options and house rules, with nothing in it. */
export function emptied(campaign: Campaign): Campaign {
  const lists = { party: [], roster: [], armory: [], garage: [], tables: [], missions: [] }
  const ledger = { recaps: [], reopened: undefined, refreshes: undefined }
  return { ...campaign, ...lists, ...ledger, notes: '', archived: false, portraits: undefined }
}

export function otherSystem(theirs: string, ours: Destination['system']): Refusal {
  const name = findSystem(theirs)?.name ?? `the rule system ${quoted(theirs)}`
  return new Refusal(`This is for ${name}, so it cannot be imported into ${ours.name}.`)
}
