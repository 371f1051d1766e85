/** All that can happen on one laptop. A move gives false if it is not possible just now. */
import type { Campaign } from '@core/campaign/schema'
import { FORMAT_VERSION } from '@core/history/doc'
import { readUnsavedWork } from '@core/import/unsaved'
import type { Ref } from '@main/storage/layout'
import { join } from 'node:path'
import { expect } from 'vitest'
import { answerOne, restore } from './decisions'
import { bytesAt, CAMPAIGN, fileFor } from './disk'
import { editAtRandom, makeEdit, stateIn } from './edits'
import { HOUR, type Laptop } from './laptop'
import { wordsIn } from './oracle'
import { put } from './sync'
import type { Line, Tab } from './tab'
import { until, type World } from './world'

type Move = (world: World, laptop: Laptop, tab: Tab) => unknown

const MOST_FIGHTS = 4

const someDocument = ({ chance, refs }: World) => chance.pick([CAMPAIGN, ...refs])

/** Waits until each tab has either saved its edits or said that it cannot. */
const tried = ({ tabs }: Laptop) =>
  until(() => expect(tabs.map(({ page }) => page.saveStatus.state)).not.toContain('saving'))

async function startFight(world: World, laptop: Laptop, tab: Tab) {
  await world.calm(laptop)
  const state = stateIn<Campaign>(tab, CAMPAIGN)
  if (!state || world.refs.length > MOST_FIGHTS) return false
  const ref: Ref = { kind: 'fights', id: `fight-${world.refs.length}` }
  const fight = world.gm.fightIn({ id: CAMPAIGN.id, state }, world.refs.length)
  await tab.page.client.createDocument(ref.kind, ref.id, { ...fight, name: ref.id })
  world.refs.push(ref)
  await world.showAll(laptop)
}

const editOverCutLine =
  (line: Line): Move =>
  async (world, laptop, tab) => {
    tab.line = line
    for (const one of [tab, ...laptop.tabs]) {
      editAtRandom(world, one)
      await tried(laptop)
    }
  }

/** Puts a file in a document's place, or removes it. */
function swap(world: World, laptop: Laptop, ref: Ref, bytes: Buffer | undefined) {
  world.note(ref.id)
  put(join(laptop.folder, fileFor(ref)), bytes)
}

async function handOver(world: World, laptop: Laptop, tab: Tab) {
  tab.line = world.chance.pick(['requests lost', 'answers lost'] as const)
  editAtRandom(world, tab)
  await tried(laptop)
  const documents = tab.page.unsavedDocuments()
  if (documents.length === 0) return false
  const file = JSON.stringify({ formatVersion: FORMAT_VERSION, holds: 'unsaved work', documents })
  const inOutbox = wordsIn(documents.map(({ outbox }) => outbox))
  const marks = documents
    .flatMap(({ kind, doc }) => world.oracle.marksIn({ kind, id: doc.id }, doc.state))
    .filter((mark) => world.unsaved.get(tab)?.includes(mark) && inOutbox.has(mark.word))
  world.loadTab(laptop, laptop.tabs.indexOf(tab))

  const taker = world.chance.pick(world.laptops)
  world.note(`to laptop ${taker.name}`)
  await world.calm(taker)
  const { page } = world.chance.pick(taker.tabs)
  for (let times = 1 + world.chance.below(2); times > 0; times--) {
    for (const document of readUnsavedWork(file) ?? []) {
      await page.OpenDocument.takeOver(document)
      await page.refreshDocument(document.kind, document.doc.id)
    }
  }
  for (const mark of marks) mark.savedOn.add(taker)
}

async function vanish(world: World, laptop: Laptop, tab: Tab) {
  await world.calm(laptop)
  if (!stateIn(tab, CAMPAIGN)) return false
  await laptop.withoutFolder(world.chance.below(2) === 0, async () => {
    makeEdit(world, tab, 'type a note')
    editAtRandom(world, tab)
    await tried(laptop)
    expect(tab.page.saveStatus.message, 'the tab says why it cannot save').toContain('not there')
    if (world.chance.below(4) === 0) await laptop.kill()
  })
}

export const MOVES = {
  'start a fight': startFight,
  async edit(world, laptop, tab) {
    editAtRandom(world, tab)
    await tried(laptop)
  },
  async 'edit in both tabs at once'(world, laptop) {
    for (const tab of laptop.tabs) editAtRandom(world, tab)
    await tried(laptop)
  },
  async 'edit on both laptops'(world) {
    for (const { tabs } of world.laptops) editAtRandom(world, world.chance.pick(tabs))
    for (const laptop of world.laptops) await tried(laptop)
    if (world.chance.below(2) === 0) world.syncAll()
    else world.sync.run('cut short')
  },
  async 'end, refresh, undo and redo'(world, laptop, tab) {
    const edits = ['deal damage', 'end a fight', 'refresh the party'] as const
    for (const name of [...edits, 'undo an ending', 'redo an ending'] as const) {
      if (name === 'refresh the party' && world.chance.below(2) === 0) continue
      makeEdit(world, tab, name)
      await world.calm(laptop)
    }
  },
  'lose requests': editOverCutLine('requests lost'),
  'lose answers': editOverCutLine('answers lost'),
  reload: (world, laptop, tab) => world.loadTab(laptop, laptop.tabs.indexOf(tab)),
  'hand work over': handOver,
  restore,
  async answer(world, laptop, tab) {
    let answered = 0
    while (answered < 3 && (await answerOne(world, laptop, tab))) answered++
    return answered > 0
  },
  'sync all': (world) => world.syncAll(),
  'sync part way': (world) => world.sync.run('cut short'),
  'take the other laptop’s file'(world, laptop) {
    const ref = someDocument(world)
    const bytes = bytesAt(join(world.other(laptop).folder, fileFor(ref)))
    return bytes !== undefined && swap(world, laptop, ref, bytes)
  },
  async 'take a file ahead of its parts'(world, laptop) {
    const other = world.other(laptop)
    const tab = world.chance.pick(other.tabs)
    await world.calm(other)
    world.syncAll()
    // What an edit has made goes into a part at the next save.
    for (const name of ['add a portrait', 'type a note'] as const) {
      if (!makeEdit(world, tab, name)) return false
      await world.calm(other)
    }
    swap(world, laptop, CAMPAIGN, bytesAt(join(other.folder, fileFor(CAMPAIGN))))
  },
  'revert a file'(world, laptop) {
    const { ref, bytes } = world.chance.pick(world.oldFiles)
    swap(world, laptop, ref, bytes)
  },
  async 'revert the last save'(world, laptop, tab) {
    await world.calm(laptop)
    const bytes = bytesAt(join(laptop.folder, fileFor(CAMPAIGN)))
    if (!bytes || !makeEdit(world, tab, 'type a note')) return false
    await world.calm(laptop)
    // Neither the app's memory nor an automatic backup then has the note.
    await laptop.kill()
    swap(world, laptop, CAMPAIGN, bytes)
  },
  'delete a file': (world, laptop) => swap(world, laptop, someDocument(world), undefined),
  'leave an old copy'(world, laptop) {
    const { ref, bytes } = world.chance.pick(world.oldFiles)
    put(join(laptop.folder, world.sync.copyName(fileFor(ref))), bytes)
  },
  'set the clock forward': (world, laptop) =>
    laptop.moveClock(world.chance.pick([2, 30, 24 * 365]) * HOUR),
  'set the clock back': (world, laptop) =>
    laptop.moveClock(-world.chance.pick([3.3, 31.7, 24 * 400]) * HOUR),
  /** The app stays stopped until a later move needs it. */
  kill: (_, laptop) => laptop.isRunning && laptop.kill(),
  async 'kill while saving'(world, laptop) {
    await laptop.start()
    for (const one of laptop.tabs) editAtRandom(world, one)
    // The kill lands somewhere among the requests that follow.
    for (let turns = world.chance.below(4); turns > 0; turns--) await laptop.ask('fights')
    await laptop.kill()
  },
  // Windows lets no one replace a locked file, or rename a folder that holds one.
  ...(process.platform !== 'win32' && {
    'replace the lock': (_, laptop) => put(join(laptop.folder, 'lock'), Buffer.alloc(0)),
    'take the folder away': vanish,
  }),
} satisfies Record<string, Move>

const OFTEN = ['edit', 'edit on both laptops', 'delete a file', 'answer', 'answer']

/** A tab's next edit often hides what these have done, so they are checked at once. */
export const FLEETING = ['delete a file', 'revert the last save', 'take a file ahead of its parts']

/** Every move at least once. */
export const DECK = [...Object.keys(MOVES), ...OFTEN] as (keyof typeof MOVES)[]
