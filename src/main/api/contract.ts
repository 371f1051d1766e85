/** The types that the renderer shares with the API. */
export type { Api } from './app'
export type { HostEvent, MenuCommand } from './events'
export type { ListedBackup as Backup } from '../storage/backups'
export type { BinEntry } from '../storage/catalog'
export type { DocumentChange } from '../storage/documents'
export type { LogBranches } from '../storage/log-pages'
export type { StorageNotice } from '../storage/notices'
export type { CampaignSummary, FightSummary } from '../storage/summary'
