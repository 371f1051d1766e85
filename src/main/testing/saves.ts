import type { Migration } from '@core/history/migrations'
import type { Edit } from '@core/history/schema'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import type { Ref } from '../storage/layout'
import { Storage } from '../storage/storage'
import { asChanges } from './edits'
import { aCampaign, aFight } from './fixtures'
import { tempFolder } from './folders'

export const CAMPAIGN: Ref = { kind: 'campaigns', id: 'coast' }
export const FIGHT: Ref = { kind: 'fights', id: 'ambush' }

/** Storage on real files, with one campaign and one fight. */
export async function someSaves() {
  const folder = tempFolder()
  const saves = {
    folder,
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
    async backup(reason: string, ref = FIGHT) {
      const found = (await saves.storage.listBackups(ref)).find((each) => each.reason === reason)
      if (!found) throw new Error(`There is no ${reason} backup`)
      return found.id
    },
    notices: () => saves.storage.notices.list().map(({ text }) => text),
  }
  onTestFinished(() => saves.storage.close())
  await saves.storage.create(CAMPAIGN, aCampaign())
  await saves.storage.create(FIGHT, aFight())
  return saves
}
