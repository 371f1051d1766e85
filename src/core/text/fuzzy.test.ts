import { expect, it } from 'vitest'
import { wordFinder } from './fuzzy'

const TEXT = 'the heavy gunner 12'

it.each([
  ['heavy', 'as it is'],
  ['unner', 'inside a word'],
  ['haevy', 'with two letters swapped'],
  ['gunnre', 'with its last two letters swapped'],
  ['guner', 'with a letter dropped'],
  ['gunnner', 'with a letter added'],
  ['gunmer', 'with a letter changed'],
  ['teh', 'of three letters with two swapped'],
  ['hevy', 'of four letters with one dropped'],
])('finds “%s”, a word %s', (word) => expect(wordFinder(word)(TEXT)).toBeDefined())

it.each([
  ['runner', 'with the wrong first letter'],
  ['gummer', 'with two slips'],
  ['gin', 'of three letters with one changed'],
  ['heat', 'of four letters with one changed'],
  ['13', 'that is another number'],
])('does not find “%s”, a word %s', (word) => expect(wordFinder(word)(TEXT)).toBeUndefined())

it('says where a match ends, and looks no earlier than it is told', () => {
  expect(wordFinder('heavy')(TEXT)).toBe('the heavy'.length)
  expect(wordFinder('haevy')(TEXT)).toBe('the heavy'.length)
  expect(wordFinder('heavy')(TEXT, 'the h'.length)).toBeUndefined()
})
