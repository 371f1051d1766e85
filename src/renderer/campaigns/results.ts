/** Takes the results of fights to their campaign. */
import { settle, unsettled } from '@core/campaign/carry'
import { recordEdit } from '@core/campaign/edit'
import type { PreparedFight } from '@core/campaign/schema'
import type { Doc } from '@core/history/schema'
import { Refusal } from '@core/refusal'
import { quoted } from '@core/words'
import { listCampaigns, listFights } from '../api/client'
import { notify } from '../api/notices'
import { openDocument } from '../api/saved-document'
import { editCampaign, loadCampaign, type OpenCampaign } from './store'

/** A fight as it is on disk, with when it was saved, which every tab and computer agrees on. */
async function savedFight(id: string) {
  const file = await openDocument<PreparedFight>('fights', id)
  for (;;) {
    const doc = file.doc.value
    // The fight goes to disk first, so that a crash can only leave the campaign behind.
    await file.saved()
    const summary = (await listFights()).find((one) => one.id === id)
    if (!summary) throw new Refusal(`${quoted(doc.state.name)} is in the bin. Restore it first.`)
    if (doc === file.doc.value) return { doc, at: summary.savedAt }
  }
}

/** Whether the campaign has a fight's results as they stand, which a restore of either can undo. */
export function isSettled({ catalog, file }: OpenCampaign, fight: Doc<PreparedFight>): boolean {
  const ending = { id: fight.id, stamp: fight.lastChange, at: 0 }
  return !recordEdit(file.doc.value.state, '', (draft) =>
    settle(catalog, draft, fight.state, ending),
  )
}

/** Gives what it did, in words, if anything. */
async function settleOne(campaign: OpenCampaign, id: string) {
  const { doc, at } = await savedFight(id)
  const { state: fight, lastChange: stamp } = doc
  const results = `the results of ${quoted(fight.name)}`
  const label = fight.ended === null ? `Take back ${results}` : `Carry over ${results}`
  const changed = editCampaign(campaign, label, (draft) =>
    settle(campaign.catalog, draft, fight, { id, stamp, at }),
  )
  if (!changed) return undefined
  return fight.ended === null
    ? `${quoted(fight.name)} was reopened, so its results have been taken back.`
    : `The results of ${quoted(fight.name)} have now been carried over.`
}

/** No fight is settled while recaps are missing, since it may have been counted in one of them. */
async function catchUp(id: string, except?: string) {
  const [campaign, campaigns, fights] = await Promise.all([
    loadCampaign(id),
    listCampaigns(),
    listFights(),
  ])
  const summary = campaigns.find((one) => one.id === id)
  if (summary && !summary.incomplete) {
    // Another computer carries its own fights over, and that campaign may be on its way here.
    const own = fights.filter(
      (fight) => fight.campaign === id && fight.id !== except && !fight.savedElsewhere,
    )
    for (const fight of unsettled(campaign.file.doc.value.state, summary.sequence, own)) {
      const done = await settleOne(campaign, fight.id)
      if (done) notify(done)
    }
  }
  return { campaign, incomplete: summary?.incomplete }
}

/** Opens a campaign, and first finishes what a crash or a closed tab left half done. */
export async function loadCaughtUp(id: string): Promise<OpenCampaign> {
  return (await catchUp(id)).campaign
}

/** Files an ended fight's results, or takes back a reopened one's. Gives the route that shows them. */
export async function settleFight(id: string): Promise<string> {
  const { state } = (await openDocument<PreparedFight>('fights', id)).doc.value
  const { campaign, incomplete } = await catchUp(state.campaign, id)
  if (incomplete) {
    notify(
      `The results of ${quoted(state.name)} wait for the campaign’s missing recaps.`,
      'warning',
    )
    return `/campaign/${campaign.id}`
  }
  await settleOne(campaign, id)
  await campaign.file.saved()
  return `/campaign/${campaign.id}/recaps/${id}`
}
