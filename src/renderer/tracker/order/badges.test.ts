import { expect, it } from 'vitest'
import { assignBadges, badgeKeys } from './badges'

const rows = (...names) => names.map((name) => ({ id: name, name }))

it('never gives a row a command’s key', () => {
  const keys = badgeKeys(['N', 'T', '<'])
  expect(keys).toHaveLength(48)
  expect(assignBadges(rows('Nadia', 'Tom'), keys)).toEqual(
    new Map([
      ['Nadia', 'A'],
      ['Tom', 'S'],
    ]),
  )
})

it('gives a row its initial before it is handed out as a spare', () => {
  expect(assignBadges(rows('Bo', 'Ana'), ['A', 'S'])).toEqual(
    new Map([
      ['Ana', 'A'],
      ['Bo', 'S'],
    ]),
  )
})

it('lets a row keep its key when someone with that initial joins', () => {
  expect(assignBadges(rows('Ana', 'Bo'), ['A', 'S'], new Map([['Bo', 'A']]))).toEqual(
    new Map([
      ['Bo', 'A'],
      ['Ana', 'S'],
    ]),
  )
})
