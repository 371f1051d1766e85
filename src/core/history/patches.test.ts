import { expect, it } from 'vitest'
import { recordEdit } from '../campaign/edit'
import { redone, undone } from './patches'

it('replays many deletions from a long list, and changes nothing that it was given', () => {
  const entries = () => Array.from({ length: 10_000 }, (_, id) => ({ id, notes: '' }))
  const before = { roster: entries() }
  const edited = recordEdit(before, 'Delete', (draft) => {
    draft.roster = draft.roster.filter(({ id }) => id % 2 === 1 || id > 9_990)
    for (const entry of draft.roster.slice(-2)) entry.notes = 'Kept'
  })
  const steps = edited ? [edited.step] : []
  const after = redone(before, steps)
  expect(after.roster).toHaveLength(5_004)
  expect(after).toEqual(edited?.state)
  expect(after.roster[0]).toBe(before.roster[1])
  expect(undone(after, steps)).toEqual({ roster: entries() })
  expect(before).toEqual({ roster: entries() })
})
