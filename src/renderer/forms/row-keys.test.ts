import { expect, it } from 'vitest'
import { keyRows } from './row-keys'

it.each([
  ['a row is renamed', ['Axe', 'Bolt', 'Club'], [0, 1, 2]],
  ['a row takes the title of another', ['Club', 'Bow', 'Club'], [0, 1, 2]],
  ['a row is added above', ['Dart', 'Axe', 'Bow', 'Club'], [3, 0, 1, 2]],
  ['a row is removed', ['Bow', 'Club'], [1, 2]],
  ['two rows change places', ['Bow', 'Axe', 'Club'], [1, 0, 2]],
])('rows keep their keys when %s', (_, titles, keys) => {
  const before = keyRows(['Axe', 'Bow', 'Club'])
  expect(keyRows(titles, before).map(({ key }) => key)).toEqual(keys)
})
