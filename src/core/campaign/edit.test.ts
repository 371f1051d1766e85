import fc from 'fast-check'
import { expect, it } from 'vitest'
import { redone, undone } from '../history/patches'
import { recordEdit } from './edit'

it('gives patches that redo and undo any mix of adding, removing, moving and changing', () => {
  const moves = fc.array(fc.tuple(fc.nat(4), fc.nat(9), fc.nat(9)), { maxLength: 8 })
  fc.assert(
    fc.property(
      fc.array(fc.array(fc.nat(2), { maxLength: 4 }), { maxLength: 9 }),
      moves,
      (tags, steps) => {
        const before = { list: tags.map((own, id) => ({ id, tags: own })) }
        const recipe = ({ list }: typeof before) => {
          for (const [kind, one, other] of steps) {
            if (kind === 0) list.splice(one, 0, { id: 100 + other, tags: [] })
            if (kind === 1) list.splice(one, 1)
            if (kind === 2) list.splice(other, 0, ...list.splice(one, 1))
            if (kind === 3) list[one]?.tags.unshift(other % 3)
            if (kind === 4) list[one]?.tags.splice(other % 3, 1)
          }
        }
        const expected = structuredClone(before)
        recipe(expected)
        const result = recordEdit(before, 'Edit', recipe)
        const stored = JSON.parse(JSON.stringify(result ? [result.step] : []))
        expect(redone(before, stored)).toEqual(expected)
        expect(undone(expected, stored)).toEqual(before)
      },
    ),
    { seed: 4, numRuns: 200 },
  )
})

it('stores one patch for deleting the first of many entries', () => {
  const before = { list: Array.from({ length: 1000 }, (_, id) => ({ id })) }
  const { step } = recordEdit(before, 'Delete', ({ list }) => list.shift()) ?? {}
  expect(step?.patches).toEqual([{ op: 'remove', path: ['list', 0] }])
  expect(step?.inverse).toEqual([{ op: 'add', path: ['list', 0], value: { id: 0 } }])
})

it('makes no step of a change to an equal value', () => {
  expect(recordEdit({ tags: ['a'] }, 'Tag', (draft) => (draft.tags = ['a']))).toBeUndefined()
})
