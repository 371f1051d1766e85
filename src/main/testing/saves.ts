import { recordEdit } from '@core/campaign/edit'
import type { Campaign } from '@core/campaign/schema'
import type { Migration } from '@core/history/migrations'
import type { Edit } from '@core/history/schema'
import { cpSync } from 'node:fs'
import { basename, join } from 'node:path'
import { onTestFinished } from 'vitest'
import type { Ref } from '../storage/layout'
import { Storage } from '../storage/storage'
import { asChanges } from './edits'
import { aCampaign, aFight } from './fixtures'
import { tempFolder } from './folders'

export const CAMPAIGN: Ref = { kind: 'campaigns', id: 'coast' }
export const FIGHT: Ref = { kind: 'fights', id: 'ambush' }

/** Storage on real files, with one campaign and one fight. */
export async function someSaves(folder = tempFolder()) {
  const saves = await openSaves(folder)
  await saves.storage.create(CAMPAIGN, aCampaign())
  await saves.storage.create(FIGHT, aFight())
  return saves
}

/** Storage on a folder as it is. */
export async function openSaves(folder: string) {
  const saves = {
    folder,
    campaignFile: join(folder, 'campaigns', 'coast.json'),
    fightFile: join(folder, 'fights', 'ambush.json'),
    storage: await Storage.open(folder),

    /** Closes storage, lets the test at the files, and starts afresh. */
    async reopen(meanwhile?: () => unknown, migrations?: Migration[]) {
      await saves.storage.close()
      await meanwhile?.()
      saves.storage = await Storage.open(folder, migrations)
    },
    doc: async (ref = FIGHT) => (await saves.storage.read(ref)).doc,
    name: async (ref = FIGHT) => ((await saves.doc(ref)).state as { name: string }).name,
    async play(...edits: Edit[]) {
      const { revision } = await saves.doc()
      return saves.storage.change(FIGHT, { base: revision, changes: asChanges(...edits) })
    },
    campaign: async () => (await saves.doc(CAMPAIGN)).state as Campaign,
    /** Edits the campaign as a page does. */
    async edit(recipe: (draft: Campaign) => unknown) {
      const { revision, state } = await saves.doc(CAMPAIGN)
      const step = recordEdit(state as Campaign, 'Edit', recipe)?.step
      const changes = step ? asChanges({ kind: 'do', step }) : []
      return saves.storage.change(CAMPAIGN, { base: revision, changes })
    },
    async backup(reason: string, ref = FIGHT) {
      const found = (await saves.storage.listBackups(ref)).find((each) => each.reason === reason)
      if (!found) throw new Error(`There is no ${reason} backup`)
      return found.id
    },
    notices: () => saves.storage.notices.list().map(({ text }) => text),
    /** The notices once storage has looked the folder over. */
    async questions() {
      await saves.storage.lookOver()
      return saves.storage.notices.list()
    },
    async choose(choice: string) {
      const asked = (await saves.questions()).find(({ choices }) => choices?.includes(choice))
      await saves.storage.answer(asked?.id ?? '', choice)
    },
  }
  onTestFinished(() => saves.storage.close())
  return saves
}

/** The folder as a kill would leave it, or as a sync would bring it to another laptop. */
export async function copyOfFolder({ folder, storage }: { folder: string; storage: Storage }) {
  // This waits for the backups that are under way.
  await storage.listBackups(FIGHT)
  const copy = tempFolder()
  // Windows lets no one read a locked file.
  cpSync(folder, copy, { recursive: true, filter: (path) => basename(path) !== 'lock' })
  return copy
}
