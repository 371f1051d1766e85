import type { Catalog } from '@core/campaign/catalog'
import type { Campaign } from '@core/campaign/schema'
import type { Doc } from '@core/history/schema'
import type { Ref } from '@main/storage/layout'
import { join } from 'node:path'
import { vi } from 'vitest'
import type { ScriptedGm } from '../../support/scripted-gm'
import { Chance } from './chance'
import { bytesAt, CAMPAIGN, fileFor, keyFor, stateAt } from './disk'
import { Laptop } from './laptop'
import { Oracle, type Mark } from './oracle'
import { SyncService } from './sync'
import { Tab } from './tab'

/** Only a fault makes a wait run out, so it is long enough for a very busy machine. */
export const until = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 60_000, interval: 10 })

/** Two laptops with two tabs each, a sync service between them, and the oracle that watches. */
export class World {
  readonly chance: Chance
  readonly oracle = new Oracle()
  readonly laptops: [Laptop, Laptop]
  readonly sync: SyncService
  readonly refs: Ref[] = [CAMPAIGN]
  /** How often each move, edit, question and answer has come up. */
  readonly counts = new Map<string, number>()
  /** What has happened, to be printed on a failure. */
  readonly diary: string[] = []
  /** The marks that each tab has made, and not yet shown as saved. */
  readonly unsaved = new Map<Tab, Mark[]>()
  /** Files as they have been, to which a sync service may go back. */
  readonly oldFiles: { ref: Ref; bytes: Buffer }[] = []

  constructor(
    seed: number,
    home: string,
    readonly gm: ScriptedGm,
    readonly catalog: Catalog,
  ) {
    this.chance = new Chance(seed)
    this.laptops = [new Laptop('A', home), new Laptop('B', home)]
    this.sync = new SyncService(this.folders, this.chance, this.note)
  }

  get folders() {
    return this.laptops.map(({ folder }) => folder)
  }

  count = (what: string) => {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1)
  }

  /** Adds a line to the diary, under the move that is being made. */
  note = (line: string) => void this.diary.push(`    ${line}`)

  other(laptop: Laptop): Laptop {
    return this.laptops[laptop === this.laptops[0] ? 1 : 0]
  }

  nameTab(tab: Tab): string {
    const laptop = this.laptops.find(({ tabs }) => tabs.includes(tab))
    return `${laptop?.name}${(laptop?.tabs.indexOf(tab) ?? 0) + 1}`
  }

  async begin(campaign: Campaign) {
    await Promise.all(this.laptops.map((laptop) => laptop.start()))
    for (const laptop of this.laptops) for (const place of [0, 1]) this.loadTab(laptop, place)
    await this.laptops[0].tabs[0]?.page.client.createDocument('campaigns', CAMPAIGN.id, campaign)
    this.syncAll()
  }

  /** From then on, both laptops must have whatever either has shown as saved. */
  syncAll() {
    this.sync.run('whole')
    for (const mark of this.oracle.marks) {
      if (mark.savedOn.size > 0) mark.savedOn = new Set(this.laptops)
    }
  }

  async end() {
    for (const tab of this.laptops.flatMap(({ tabs }) => tabs)) tab.close()
    await Promise.all(this.laptops.map((laptop) => laptop.kill()))
  }

  /** In place of the tab that was there, whose unsaved work goes with it. */
  loadTab(laptop: Laptop, place: number): Tab {
    laptop.tabs[place]?.close()
    const tab = (laptop.tabs[place] = new Tab(laptop.app))
    const unsaved: Mark[] = []
    this.unsaved.set(tab, unsaved)
    const noteSaved = (isSaved: boolean) => {
      if (isSaved) for (const mark of unsaved.splice(0)) mark.savedOn.add(laptop)
    }
    tab.page.watch(() => tab.isSaved, noteSaved, { flush: 'sync' })
    return tab
  }

  /** Ends every trouble on a laptop, and waits until its tabs have done all that they began. */
  async calm(laptop: Laptop) {
    await laptop.start()
    for (const tab of laptop.tabs) tab.line = 'whole'
    await until(() => {
      const busy = laptop.tabs.find((tab) => !tab.isSaved || tab.tasks.size > 0)
      if (busy) throw new Error(`A tab never finishes saving: ${busy.page.saveStatus.message}`)
    })
  }

  /** Has every tab open all that storage has, and gives those documents. */
  async showAll(laptop: Laptop): Promise<Ref[]> {
    const lists = await Promise.all(['campaigns', 'fights'].map((kind) => laptop.ask<Ref[]>(kind)))
    const refs = this.refs.filter((ref) => lists.flat().some(({ id }) => id === ref.id))
    for (const tab of laptop.tabs) {
      for (const ref of refs.filter((one) => !tab.open.has(keyFor(one)))) {
        await tab.show(ref)
        if (ref !== CAMPAIGN) continue
        const state = () => tab.open.get(keyFor(ref))?.doc.value.state as Campaign
        tab.page.watch(state, (campaign) => this.oracle.notice(campaign), { flush: 'sync' })
        await tab.begin(tab.page.loadCaughtUp(ref.id))
      }
    }
    for (const ref of refs) {
      const bytes = bytesAt(join(laptop.folder, fileFor(ref)))
      if (bytes) this.oldFiles.push({ ref, bytes })
    }
    return refs
  }

  async stored(laptop: Laptop, ref: Ref) {
    return (await laptop.ask<{ doc: Doc<object> }>(`documents/${keyFor(ref)}`)).doc
  }

  /** What a file in a laptop's folder holds, with any parts that the sync has yet to bring. */
  stateAt(laptop: Laptop, ref: Ref, path = fileFor(ref)) {
    return stateAt(join(laptop.folder, path), ref, this.folders)
  }
}
