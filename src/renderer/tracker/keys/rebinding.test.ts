import { expect, it } from 'vitest'
import { canBind, withKey, withLatinName } from './rebinding'

it('binds letters, symbols, Space and spare function keys, but nothing that starts a number', () => {
  expect(['N', 'Ü', '[', 'Space', 'F2'].filter(canBind)).toHaveLength(5)
  expect(['5', '+', '-', '?', 'Enter', 'Dead', 'Shift', 'F1', ''].filter(canBind)).toEqual([])
})

it('swaps a key that another command has', () => {
  expect(withKey({ N: 'N', K: 'K' }, 'N', 'K')).toEqual({ N: 'K', K: 'N' })
})

it.each([
  ['its own usual key', { N: 'Т', K: 'K' }, 'N', { N: 'N', K: 'K' }],
  ['a free key', { N: 'Ф', K: 'K' }, 'A', { N: 'A', K: 'K' }],
  ['another command’s key', { N: 'Л', K: 'K' }, 'K', { N: 'K', K: 'N' }],
  ['such a key, its own being taken', { N: 'Л', K: 'K', W: 'N' }, 'K', { N: 'K', K: 'W', W: 'N' }],
])('gives a Russian binding its Latin name where that is %s', (_, keys, name, after) => {
  expect(withLatinName(keys, 'N', name)).toEqual(after)
})
