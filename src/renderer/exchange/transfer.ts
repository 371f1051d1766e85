/** Whole campaigns in and out, and the files that exports are saved as. */
import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/fight/schema'
import { logLines } from '@core/history/doc'
import type { Step } from '@core/history/schema'
import {
  campaignParcel,
  exportText,
  EXTENSION,
  fileName,
  type ExportedFight,
  type Parcel,
} from '@core/import/export'
import { fightsWithin, withNewIds } from '@core/import/fights'
import { LIMITS } from '@core/limits'
import { Refusal } from '@core/refusal'
import { counted, quoted } from '@core/words'
import {
  ApiError,
  createDocument,
  listCampaigns,
  listFights,
  readLogPage,
  type FightSummary,
} from '../api/client'
import { notify } from '../api/notices'
import { fetchDocument } from '../api/open-document'
import { api, responseJson } from '../api/request'
import { openDocument, refreshDocument } from '../api/saved-document'
import { download } from '../ui/download'

/** A file that could not be imported again is no export. */
export function saveFile(name: string, text: string, type: string): void {
  if (new Blob([text]).size > LIMITS.importBytes) {
    throw new Refusal('That export would be too large to import again. Export it in parts.')
  }
  download(name, text, type)
}

export function saveParcel(name: string, parcel: Parcel): void {
  saveFile(fileName(name, EXTENSION), exportText(parcel), 'application/x-rangefinder')
}

interface Finished {
  id: string
  state: object
  logPages: number
  past: Pick<Step, 'lines'>[]
}

/** A paused fight may have changes that only this page has. A finished one need not stay open. */
async function exportedFight(
  { id, name, ended }: FightSummary,
  read?: Finished,
): Promise<ExportedFight> {
  if (!ended) await refreshDocument('fights', id)
  const open = ended ? undefined : await openDocument<Fight>('fights', id)
  const { state, logPages, past } =
    open?.doc.value ?? read ?? (await fetchDocument('fights', id)).doc
  const pages = await Promise.all(
    Array.from({ length: logPages }, (_, page) =>
      (open?.logPage(page) ?? readLogPage(id, page)).catch(({ message }: Error) => {
        notify(`The export has a gap in the log of ${quoted(name)}. ${message}`, 'warning')
        return []
      }),
    ),
  )
  return { ...(state as Fight), id, log: [...pages.flat(), ...logLines(past)] }
}

/** Neither a fight that cannot be opened nor too many of them keeps the rest from being exported. */
export async function exportCampaign(id: string, campaign: Campaign): Promise<void> {
  const own = (await listFights())
    .filter((fight) => fight.campaign === id)
    .sort((one, other) => Number(one.ended !== null) - Number(other.ended !== null))
  // Whatever this does not bring is asked for by itself.
  const finished: Finished[] = await responseJson(
    api.campaigns[':id'].finished.$get({ param: { id } }),
  ).catch(() => [])
  const docs = new Map(finished.map((doc) => [doc.id, doc]))
  const read = await Promise.all(
    own.map((fight) =>
      exportedFight(fight, docs.get(fight.id)).catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error
        notify(`The export is without ${quoted(fight.name)}. ${error.message}`, 'warning')
        return []
      }),
    ),
  )
  const all = read.flat()
  const fights = fightsWithin(LIMITS.importBytes, campaign, all)
  saveParcel(campaign.name, campaignParcel(campaign, fights))
  if (fights.length < all.length) {
    const left = counted(all.length - fights.length, 'older fight')
    notify(`The export had no room for ${left}. It holds every recap.`, 'warning')
  }
}

/** Gives the new campaign's id. It never takes the place, or the name, of one that is there. */
export async function importCampaign(brought: Campaign, its: ExportedFight[]): Promise<string> {
  const { id, campaign, fights } = withNewIds(brought, its, () => crypto.randomUUID())
  const taken = (await listCampaigns()).some(({ name }) => name === campaign.name)
  const name = taken ? `${campaign.name} (imported)` : campaign.name
  async function create(finished: boolean) {
    for (const { id, state, log } of fights.toReversed()) {
      if ((state.ended !== null) === finished) await createDocument('fights', id, state, log)
    }
  }
  // A finished fight that is newer than its campaign would pass for one whose results are due.
  await create(true)
  await createDocument('campaigns', id, { ...campaign, name })
  await create(false)
  return id
}
