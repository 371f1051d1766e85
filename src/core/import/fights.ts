/** A campaign's fights, on their way into an export and out of one. */
import type { Campaign, Recap } from '../campaign/schema'
import { campaignParcel, exportText, type ExportedFight } from './export'

/** The fights, in their order, for which a campaign's export has room within `limit` bytes. */
export function fightsWithin(limit: number, campaign: Campaign, fights: ExportedFight[]) {
  const byteSize = (text: string) => new TextEncoder().encode(text).length
  let room = limit - byteSize(exportText(campaignParcel(campaign)))
  return fights.filter((fight) => {
    const size = byteSize(`${JSON.stringify(fight)},`)
    const fits = size <= room
    if (fits) room -= size
    return fits
  })
}

/**
 * An imported campaign and its fights under ids of their own, with each recap still its fight's.
 * A fight that the file holds twice comes in once, or its second copy could be carried over too.
 */
export function withNewIds(campaign: Campaign, fights: ExportedFight[], newId: () => string) {
  const id = newId()
  const renamed = new Map<string, string>()
  const documents = fights.flatMap(({ id: was, log = [], ...fight }) => {
    if (was !== undefined && renamed.has(was)) return []
    const document = { id: newId(), state: { ...fight, campaign: id }, log }
    if (was !== undefined) renamed.set(was, document.id)
    return document
  })
  const follow = (recap: Recap) => ({ ...recap, id: renamed.get(recap.id) ?? recap.id })
  const reopened = campaign.reopened?.map((one) => ({ ...one, recap: follow(one.recap) }))
  const recaps = campaign.recaps.map(follow)
  return { id, campaign: { ...campaign, recaps, ...(reopened && { reopened }) }, fights: documents }
}
