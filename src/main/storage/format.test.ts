import { newCampaign, newEntry } from '@core/campaign/create'
import { recordChange } from '@core/campaign/edit'
import { catalog } from '@core/systems/run-and-gun/campaign/testing'
import { newCharacter } from '@core/systems/run-and-gun/sheet/profiles'
import { expect, it } from 'vitest'
import { asChanges } from '../testing/edits'
import { someSaves } from '../testing/saves'
import { faultIn } from './validation'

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
  const saves = await someSaves()
  const after = { ...before, roster: [bo, { ...ana, notes: 'Promoted' }] }
  const { step } = recordChange(before, 'Promote', after)
  await saves.storage.create(ref, before)
  await saves.storage.change(ref, { base: 0, changes: asChanges({ kind: 'do', step }) })
  await saves.reopen()
  expect((await saves.doc(ref)).state).toEqual(after)
})
