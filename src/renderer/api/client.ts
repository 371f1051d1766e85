import type { DocumentKind } from '@core/history/migrations'
import type { LogLine } from '@core/history/schema'
import type { Backup, BinEntry, CampaignSummary, FightSummary } from '@main/api/contract'
import { api, responseJson, documentRoute, succeeded } from './request'
import { adoptDocument, forgetDocument, refreshDocument } from './saved-document'

export { api, ApiError } from './request'
export type { Backup, BinEntry, CampaignSummary, DocumentKind, FightSummary }

/** The id of the latest fight that has not ended. Opening it then costs nothing. */
export async function loadRunningFight(): Promise<string | undefined> {
  const { running } = await responseJson(api.start.$get())
  if (running) adoptDocument('fights', running)
  return running?.doc.id
}

/** Newest first. */
export function listCampaigns(): Promise<CampaignSummary[]> {
  return responseJson(api.campaigns.$get())
}

/** Newest first. */
export function listFights(): Promise<FightSummary[]> {
  return responseJson(api.fights.$get())
}

/** Leaves a document that already has this id as it is. */
export async function createDocument(
  kind: DocumentKind,
  id: string,
  state: object,
  log?: LogLine[],
) {
  await succeeded(documentRoute.$put({ param: { kind, id }, json: { state: { ...state }, log } }))
}

export function readLogPage(
  id: string,
  page: number,
  kind: DocumentKind = 'fights',
): Promise<LogLine[]> {
  return responseJson(documentRoute.log[':page'].$get({ param: { kind, id, page: String(page) } }))
}

/** Newest first. */
export function listBackups(kind: DocumentKind, id: string): Promise<Backup[]> {
  return responseJson(documentRoute.backups.$get({ param: { kind, id } }))
}

/** To reverse it, restore the 'before-restore' backup that it leaves. An open document follows. */
export async function restoreBackup(kind: DocumentKind, id: string, backup: string) {
  await succeeded(documentRoute.backups[':backup'].restore.$post({ param: { kind, id, backup } }))
  await refreshDocument(kind, id)
}

export function listBin(): Promise<BinEntry[]> {
  return responseJson(api.bin.$get())
}

/** A campaign takes its fights along. */
export async function moveToBin(kind: DocumentKind, id: string) {
  await succeeded(documentRoute.$delete({ param: { kind, id } }))
  forgetDocument(kind, id)
}

export async function restoreFromBin(kind: DocumentKind, id: string) {
  await succeeded(api.bin[':kind'][':id'].restore.$post({ param: { kind, id } }))
}

/** Removes something that is in the bin, with its log and backups, and a campaign's fights. */
export async function removeForGood(kind: DocumentKind, id: string) {
  await succeeded(api.bin[':kind'][':id'].$delete({ param: { kind, id } }))
  forgetDocument(kind, id)
}
