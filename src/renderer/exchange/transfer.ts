/** Whole campaigns in and out, and the files that exports are saved as. */
import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/encounter/schema'
import { campaignParcel, exportText, EXTENSION, fileName, type Parcel } from '@core/import/export'
import { checkSize } from '@core/import/size'
import { Refusal } from '@core/refusal'
import { createDocument, listCampaigns, listFights } from '../api/client'
import { openDocument } from '../api/saved-document'
import { addCampaign } from '../campaigns/manage'
import { download } from '../ui/download'

/** A file that could not be imported again is no export. */
export function saveFile(name: string, text: string, type: string): void {
  try {
    checkSize(new Blob([text]).size)
  } catch {
    throw new Refusal('That export would be too large to import again. Export it in parts.')
  }
  download(name, text, type)
}

export function saveParcel(name: string, parcel: Parcel): void {
  saveFile(fileName(name, EXTENSION), exportText(parcel), 'application/x-rangefinder')
}

export async function exportCampaign(id: string, campaign: Campaign): Promise<void> {
  const paused = (await listFights()).filter((fight) => fight.campaign === id && !fight.ended)
  const files = await Promise.all(paused.map((fight) => openDocument<Fight>('fights', fight.id)))
  const fights = files.map(({ doc }) => doc.value.state)
  saveParcel(campaign.name, campaignParcel(campaign, fights))
}

/** Gives the new campaign's id. It never takes the place, or the name, of one that is there. */
export async function importCampaign(campaign: Campaign, fights: Fight[]): Promise<string> {
  const taken = (await listCampaigns()).some(({ name }) => name === campaign.name)
  const id = await addCampaign(
    taken ? { ...campaign, name: `${campaign.name} (imported)` } : campaign,
  )
  for (const fight of fights) {
    await createDocument('fights', crypto.randomUUID(), { ...fight, campaign: id })
  }
  return id
}
