import { newCampaign, newEntry } from '@core/campaign/create'
import { newDoc } from '@core/history/doc'
import { catalog } from '@core/systems/run-and-gun/campaign/catalog'
import { newCharacter } from '@core/systems/run-and-gun/sheet/profiles'
import { expect, it } from 'vitest'
import { faultIn, parse, serialise } from './format'
import { branched } from './log-pages'
import { summarise } from './summary'

const ref = { kind: 'campaigns', id: 'war' } as const
const entry = (name: string) => newEntry(name, newCharacter(name))
const [ana, bo] = [entry('Ana'), entry('Bo "the Ox",\n')]
const before = { ...newCampaign(catalog, 'War'), roster: [ana, bo] }

it('finds a fault in an edited campaign, and says where it is in the whole', async () => {
  const faultAfter = (edit: object) => faultIn(ref, { ...before, ...edit }, before)
  expect(await faultAfter({ roster: [bo, entry('Cy')] })).toBeUndefined()
  expect(await faultAfter({ roster: [ana, { ...bo, tags: 7 }] })).toMatch(/^roster\.1\.tags/)
  expect(await faultAfter({ armory: [ana] })).toMatch(/^armory\.0\.sheet/)
  expect(await faultAfter({ name: 7 })).toMatch(/^name/)
})

it('writes an edited campaign whole', async () => {
  for (const state of [before, { ...before, roster: [bo, { ...ana, notes: 'Promoted' }] }]) {
    const doc = newDoc(ref.id, state)
    const bytes = serialise({ doc, branches: branched([], 0), summary: summarise(ref, state, 1) })
    expect((await parse(ref, bytes, [])).doc).toEqual(doc)
  }
})
