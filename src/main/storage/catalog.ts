import type { DocumentKind } from '@core/history/migrations'
import { quoted } from '@core/words'
import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Documents } from './documents'
import { explained, errorMessage, StorageError } from './errors'
import { ifPresent, namesIn, removeDurably } from './files'
import { fileName, refKey, KINDS, type Layout, type Ref } from './layout'
import type { Listed, Listing } from './listing'
import type { Notices } from './notices'
import { isFromElsewhere, type CampaignSummary, type FightSummary, type Summary } from './summary'

export type BinEntry = Summary & {
  /** Milliseconds since 1970. */
  deletedAt: number
  /** How many fights a campaign took along. */
  fights: number
}

/**
 * Which documents there are, and which of them are in the bin. A binned document stays where it
 * is, with an empty file beside it as a mark, and a fight is also in the bin while its campaign
 * is. So a campaign and all its fights go in and come out in one step that no crash can split.
 */
export class Catalog {
  constructor(
    private readonly layout: Layout,
    private readonly listing: Listing,
    private readonly documents: Documents,
    private readonly notices: Notices,
  ) {}

  async campaigns(): Promise<CampaignSummary[]> {
    const marked = await this.marked()
    return (await this.all('campaigns'))
      .filter((summary) => summary.kind === 'campaigns')
      .filter((campaign) => !marked.has(refKey(campaign)))
  }

  async fights(): Promise<FightSummary[]> {
    const marked = await this.marked()
    return (await this.allFights())
      .filter((fight) => !marked.has(refKey(fight)) && !marked.has(refKey(campaignRef(fight))))
      .map((fight) => ({ ...fight, savedElsewhere: isFromElsewhere(fight) }))
  }

  async isBinned(summary: Summary): Promise<boolean> {
    if ((await this.deletedAt(summary)) !== undefined) return true
    return summary.kind === 'fights' && (await this.deletedAt(campaignRef(summary))) !== undefined
  }

  /** What was deleted, the latest first. */
  async bin(): Promise<BinEntry[]> {
    const marked = await this.marked()
    const fights = await this.allFights()
    const entries: BinEntry[] = []
    for (const summary of [...(await this.all('campaigns')), ...fights]) {
      if (!marked.has(refKey(summary))) continue
      const along = fights.filter(
        (fight) => refKey(campaignRef(fight)) === refKey(summary) && !marked.has(refKey(fight)),
      )
      const deletedAt = (await this.deletedAt(summary)) ?? 0
      entries.push({ ...summary, deletedAt, fights: along.length })
    }
    return entries.sort((a, b) => b.deletedAt - a.deletedAt)
  }

  async moveToBin(ref: Ref) {
    await this.layout.write(this.layout.binMark(ref), '')
    this.documents.announce(ref)
  }

  async restoreFromBin(ref: Ref) {
    const summary = await this.summary(await this.listing.file(ref))
    if (summary?.kind === 'fights' && (await this.deletedAt(campaignRef(summary))) !== undefined) {
      throw new StorageError(
        'unavailable',
        `The campaign of ${quoted(summary.name)} is in the bin. Restore the campaign first.`,
      )
    }
    await removeDurably(this.layout.binMark(ref))
    this.documents.announce(ref)
  }

  async removeForGood(ref: Ref) {
    if ((await this.deletedAt(ref)) === undefined) {
      throw new StorageError('missing', 'Only what is in the bin can be removed for good.')
    }
    const fights = ref.kind === 'campaigns' ? await this.allFights() : []
    for (const doomed of [...fights.filter(({ campaign }) => campaign === ref.id), ref]) {
      await this.documents.remove(doomed)
      await removeDurably(this.layout.binMark(doomed))
    }
    this.documents.announce(ref)
  }

  private async deletedAt(ref: Ref): Promise<number | undefined> {
    if (!fileName.safeParse(ref.id).success) return undefined
    const mark = await ifPresent(stat(this.layout.binMark(ref)))
    return mark && Math.round(mark.mtimeMs)
  }

  /** The keys of the documents that have a mark of their own. */
  async marked(): Promise<Set<string>> {
    const keys = KINDS.map(async (kind) =>
      (await namesIn(this.layout.folder(kind)))
        .filter((name) => name.endsWith('.binned'))
        .map((name) => refKey({ kind, id: basename(name, '.binned') })),
    )
    return new Set((await Promise.all(keys)).flat())
  }

  private async allFights(): Promise<FightSummary[]> {
    return (await this.all('fights')).filter((summary) => summary.kind === 'fights')
  }

  /** Newest first, binned or not. */
  private async all(kind: DocumentKind): Promise<Summary[]> {
    const summaries: Summary[] = []
    for (const file of await this.listing.files(kind)) {
      const summary = await this.summary(file)
      if (summary) summaries.push(summary)
    }
    return summaries.sort((a, b) => b.sequence - a.sequence)
  }

  /** One file that cannot be opened must not hide the others. */
  private async summary(file: Listed | undefined): Promise<Summary | undefined> {
    if (!file?.ref || file.isCopy) return undefined
    try {
      return (file.version ?? (await this.documents.load(file.ref)))?.summary
    } catch (error) {
      this.notices.post(errorMessage(explained(error, this.layout.root)), 'error')
      return undefined
    }
  }
}

function campaignRef(fight: FightSummary): Ref {
  return { kind: 'campaigns', id: fight.campaign }
}
