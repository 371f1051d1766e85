/** How many bytes one small edit writes, in a new campaign and after a year of use. */
import { recordEdit } from '@core/campaign/edit'
import { setPortrait } from '@core/campaign/portraits'
import type { Campaign } from '@core/campaign/schema'
import { SeededDice, seedState } from '@core/dice/dice'
import type { Fight } from '@core/fight/schema'
import { applyChange, newDoc } from '@core/history/doc'
import type { Doc, Step } from '@core/history/schema'
import { SHELVES } from '@core/import/findings'
import { DEFAULT_SYSTEM } from '@core/systems/registry'
import { asChanges } from '@main/testing/edits'
import { randomBytes } from 'node:crypto'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { startServer, type App } from '../tests/e2e/support/server'
import { doing, scriptedGm } from '../tests/support/scripted-gm'
import { put } from './support/fights'
import { report, type Figure } from './support/report'

const YEAR = { fights: 100, edits: 500, portraits: 200, noteBytes: 450_000 }
const PORTRAIT_BYTES = 13_000
const MEASURED_EDITS = 60

/** A document as a page holds it, which saves each step as it is made. */
async function create<State extends object>(app: App, path: string, state: State) {
  await put(app, path, 'PUT', { state })
  const open = {
    doc: newDoc(path.split('/')[1] ?? '', state) as Doc<State>,
    async save(steps: Step[]) {
      const [base, changes] = [open.doc.revision, asChanges(...doing(steps))]
      for (const change of changes) open.doc = applyChange(open.doc, change).doc
      await put(app, `${path}/changes`, 'POST', { base, changes })
    },
    async edit(recipe: (draft: State) => unknown) {
      const edited = recordEdit(open.doc.state, 'Edit', recipe)
      if (edited) await open.save([edited.step])
    },
  }
  return open
}

type OpenCampaign = Awaited<ReturnType<typeof create<Campaign>>>

/** Words of random letters, which pack worse than any language does. */
function prose(bytes: number, dice: SeededDice): string {
  const letter = () => (dice.roll(1, 6) === 1 ? ' ' : String.fromCharCode(96 + dice.roll(1, 26)))
  return Array.from({ length: bytes }, letter).join('')
}

async function useForAYear(app: App, campaign: OpenCampaign) {
  const gm = await scriptedGm(DEFAULT_SYSTEM)
  const dice = new SeededDice(seedState(1))
  for (let n = 1; n <= YEAR.edits; n++) {
    await campaign.edit((draft) => (draft.notes += prose(YEAR.noteBytes / YEAR.edits, dice)))
    if (n % (YEAR.edits / YEAR.fights) !== 0) continue
    const fight = await create<Fight>(app, `fights/fight-${n}`, gm.fightIn(campaign.doc, n))
    await fight.save(gm.end(fight.doc.state))
    await campaign.save(gm.file(campaign.doc.state, fight.doc, Date.now()))
    for (let face = 0; face < YEAR.portraits / YEAR.fights; face++) {
      const image = `data:image/webp;base64,${randomBytes(PORTRAIT_BYTES).toString('base64')}`
      await campaign.edit((draft) => setPortrait(draft, `Face ${n}.${face}`, image))
    }
  }
}

/** Every file is written whole, so the files that are new or changed are all that was written. */
function filesIn(folder: string): Map<string, number> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  return new Map(
    names.flatMap((name) => {
      const found = statSync(join(folder, name), { bigint: true, throwIfNoEntry: false })
      return found?.isFile() ? [[`${name} ${found.ino} ${found.mtimeNs}`, Number(found.size)]] : []
    }),
  )
}

async function measure(app: App, campaign: OpenCampaign, when: string): Promise<Figure[]> {
  const written: number[] = []
  const times: number[] = []
  for (let n = 0; n < MEASURED_EDITS; n++) {
    const [before, began] = [filesIn(app.dataDir), performance.now()]
    await campaign.edit((draft) => (draft.notes += ` Edit ${n}.`))
    times.push(performance.now() - began)
    const changed = [...filesIn(app.dataDir)].filter(([file]) => !before.has(file))
    written.push(changed.reduce((sum, [, size]) => sum + size, 0) / 1000)
  }
  const { state } = campaign.doc
  const content = [...SHELVES.map((shelf) => state[shelf]), state.missions, state.notes]
  const floor = Buffer.byteLength(JSON.stringify(content)) / 1000
  const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0
  const bytes = { unit: 'kB', floor, target: 2 * floor }
  return [
    { work: `One edit writes, ${when}: median`, value: median(written), ...bytes },
    { work: `One edit writes, ${when}: most`, value: Math.max(...written), ...bytes },
    { work: `One edit is on disk, ${when}`, value: median(times) },
  ]
}

export default async function () {
  const app = await startServer()
  const starter = await (await DEFAULT_SYSTEM.reader()).starter('A year')
  const campaign = await create(app, 'campaigns/campaign', starter)
  const figures = await measure(app, campaign, 'new')
  await useForAYear(app, campaign)
  figures.push(...(await measure(app, campaign, 'after a year')))
  const total = [...filesIn(app.dataDir).values()].reduce((sum, size) => sum + size, 0)
  report([...figures, { work: 'The data folder after a year', value: total / 1e6, unit: 'MB' }])
  await app.stop()
}
