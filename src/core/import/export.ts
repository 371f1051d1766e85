/** Our own files. Each holds a campaign, cut down to what was exported, so one schema checks all. */
import type { Campaign } from '../campaign/schema'
import { findEncounter } from '../campaign/uses'
import type { Fight } from '../fight/schema'
import { FORMAT_VERSION } from '../history/doc'
import type { LogLine } from '../history/schema'
import { Refusal } from '../refusal'
import { emptied } from './context'

export const EXTENSION = '.rangefinder'
export const FORMAT = 'rangefinder'
export const HOLDS = ['campaign', 'encounter', 'entries'] as const

/** A fight as it stands, with its whole log. `id` is what its recap knows it by. */
export type ExportedFight = Fight & { id?: string; log?: LogLine[] }

export interface Parcel {
  holds: (typeof HOLDS)[number]
  campaign: Campaign
  /** Only a whole campaign has any. */
  fights: ExportedFight[]
}

export function exportText(parcel: Parcel): string {
  return `${JSON.stringify({ format: FORMAT, formatVersion: FORMAT_VERSION, ...parcel })}\n`
}

export function campaignParcel(campaign: Campaign, fights: ExportedFight[] = []): Parcel {
  return { holds: 'campaign', campaign, fights }
}

const among =
  (ids: ReadonlySet<string>) =>
  ({ id }: { id: string }) =>
    ids.has(id)

export function entriesParcel(campaign: Campaign, ids: Iterable<string>): Parcel {
  const wanted = new Set(ids)
  const chosen = among(wanted)
  const party = campaign.party
    .filter(chosen)
    .map((member) => (wanted.has(member.ride?.vehicle ?? '') ? member : { ...member, ride: null }))
  return {
    holds: 'entries',
    fights: [],
    campaign: {
      ...emptied(campaign),
      party,
      roster: campaign.roster.filter(chosen),
      armory: campaign.armory.filter(chosen),
      garage: campaign.garage.filter(chosen),
      tables: campaign.tables.filter(chosen),
    },
  }
}

/** An encounter with all that its fight draws on: the party, its entries, tables and their gear. */
export function encounterParcel(campaign: Campaign, id: string): Parcel {
  const found = findEncounter(campaign, id)
  if (!found) throw new Refusal('That encounter is no longer in the campaign.')
  const { mission, encounter } = found
  const used = among(new Set(encounter.lines.map(({ entry }) => entry)))
  return {
    holds: 'encounter',
    fights: [],
    campaign: {
      ...emptied(campaign),
      party: campaign.party,
      roster: campaign.roster.filter(used),
      garage: campaign.garage.filter(used),
      armory: campaign.armory,
      tables: campaign.tables,
      missions: [{ ...mission, notes: '', completed: false, award: 0, encounters: [encounter] }],
    },
  }
}

/** A name that every file system takes. */
export function fileName(name: string, extension: string): string {
  const safe = name.replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ').replace(/\s+/g, ' ')
  return `${
    [...safe]
      .slice(0, 60)
      .join('')
      .replace(/^[ .]+|[ .]+$/g, '') || 'Rangefinder'
  }${extension}`
}
