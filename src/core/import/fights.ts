/** A campaign's fights, on their way into an export and out of one. */
import type { Campaign } from '../campaign/schema'
import { newDoc } from '../history/doc'
import { campaignParcel, exportText, type ExportedFight } from './export'

/** The fights, in their order, for which a campaign's export has room within `limit` bytes. */
export function fightsWithin(limit: number, campaign: Campaign, fights: ExportedFight[]) {
  const sizeOf = (text: string) => new TextEncoder().encode(text).length
  let room = limit - sizeOf(exportText(campaignParcel(campaign)))
  return fights.filter((fight) => {
    const size = sizeOf(`${JSON.stringify(fight)},`)
    const fits = size <= room
    if (fits) room -= size
    return fits
  })
}

/** An imported campaign and its fights under ids of their own, with each recap still its fight's. */
export function withNewIds(campaign: Campaign, fights: ExportedFight[], newId: () => string) {
  const id = newId()
  const renamed = new Map<string | undefined, string>()
  const documents = fights.map(({ id: was, log = [], ...fight }) => {
    const document = { id: newId(), state: { ...fight, campaign: id }, log }
    renamed.set(was, document.id)
    return document
  })
  // The stamp of a fight that has had no change, so that its results do not count again.
  const { lastChange: stamp } = newDoc('', null)
  const recaps = campaign.recaps.map((recap) => {
    const fight = renamed.get(recap.id)
    return fight ? { ...recap, id: fight, stamp } : recap
  })
  return { id, campaign: { ...campaign, recaps }, fights: documents }
}
