import { recordEdit } from '@core/campaign/edit'
import { redone } from '@core/history/patches'
import { asChanges } from '@main/testing/edits'
import { expect, it } from 'vitest'
import { mergeEdits } from './merge-edits'

const base = {
  notes: 'The bridge.',
  party: [
    { id: 'ana', hp: 60 },
    { id: 'bo', hp: 60 },
  ],
}
type Recipe = (draft: typeof base) => unknown

function merged(mine: Recipe, other: Recipe, kind: 'campaigns' | 'fights' = 'campaigns') {
  const [ours, theirs] = [recordEdit(base, 'Mine', mine), recordEdit(base, 'Theirs', other).state]
  const changes = mergeEdits(kind, asChanges({ kind: 'do', step: ours.step }), ours.state, theirs)
  return (
    changes &&
    redone(
      theirs,
      changes.map(({ edit }) => edit.step),
    )
  )
}

it('keeps the words that two tabs add to one note', () => {
  const both = merged(
    (draft) => (draft.notes += ' Mine.'),
    (draft) => (draft.notes += ' Theirs.'),
  )
  expect(both?.notes).toBe('The bridge. Theirs. Mine.')
})

it('adds no words again that have arrived already', () => {
  const both = merged(
    (draft) => (draft.notes += ' Mine.'),
    (draft) => (draft.notes += ' Mine. More.'),
  )
  expect(both?.notes).toBe('The bridge. Mine. More.')
})

it('changes the right entry though the other tab has moved it', () => {
  const both = merged(
    ({ party }) => (party[1].hp = 5),
    ({ party }) => party.shift(),
  )
  expect(both?.party).toEqual([{ id: 'bo', hp: 5 }])
})

it.each<[string, Recipe, Recipe]>([
  ['one value', ({ party }) => (party[0].hp = 1), ({ party }) => (party[0].hp = 2)],
  [
    'an entry that the other removed',
    ({ party }) => (party[0].hp = 1),
    ({ party }) => party.shift(),
  ],
  ['the members of one list', ({ party }) => party.pop(), ({ party }) => party.shift()],
])('gives up where both changed %s', (_, mine, other) => {
  expect(merged(mine, other)).toBeUndefined()
})

it('never mixes the commands of two tabs in one fight', () => {
  const [mine, other]: Recipe[] = [
    ({ party }) => (party[0].hp = 1),
    ({ party }) => (party[1].hp = 2),
  ]
  expect(merged(mine, other, 'fights')).toBeUndefined()
})
