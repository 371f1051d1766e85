import fc from 'fast-check'
import { expect, it } from 'vitest'
import { hasAdditions, mergeText, movedCaret } from './text-merge'

it.each([
  ['far apart', 'One. Two.', 'One. Two. Mine.', 'Theirs. One. Two.', 'Theirs. One. Two. Mine.'],
  ['at the same end', 'One.', 'One. Mine.', 'One. Theirs.', 'One. Theirs. Mine.'],
  ['into nothing', '', 'Mine', 'Theirs', 'Theirs Mine'],
  ['to the same word', 'Go at dawn', 'Go at dusk', 'Go at noon', 'Go at noon dusk'],
  ['side by side', 'Go at dawn', 'Go at dawn, armed', 'Go at noon', 'Go at noon, armed'],
  ['alike', 'One.', 'One. Same.', 'Zero. One. Same.', 'Zero. One. Same.'],
  ['after what was removed', 'One. Two.', 'One. Two. Mine.', 'One.', 'One. Mine.'],
  [
    'as whole phrases',
    'a b c',
    'my own words',
    'their other text',
    'their other text my own words',
  ],
  ['without spaces', '渡河', '渡河北', '夜渡河', '夜渡河北'],
])('merges changes to notes that were made %s', (_, base, mine, theirs, merged) => {
  expect(mergeText(base, mine, theirs, 'both')).toBe(merged)
})

it.each([
  ['1', '1+1', '2', '1+1'],
  ['HP 9, Armor 2', 'HP 12, Armor 2', 'HP 9, Armor 5', 'HP 12, Armor 5'],
  ['HP 9, Armor 2', 'HP 12, Armor 2', 'HP 7, Armor 5', 'HP 12, Armor 5'],
])('merges the line %s, typed as %s and changed to %s, into %s', (base, mine, theirs, merged) => {
  expect(mergeText(base, mine, theirs, 'mine')).toBe(merged)
})

it('keeps every word that either side wrote, once', () => {
  const edits = fc.array(fc.tuple(fc.nat(12), fc.nat(3)), { maxLength: 4 })
  const base = 'the ford is deep and the far bank is steep'.split(' ')
  function edited(side: string, changes: [number, number][]) {
    const words = [...base]
    changes.forEach(([at, removed], index) => words.splice(at, removed, `${side}${index}`))
    return words.join(' ')
  }
  const written = (text: string) => (text.match(/\b(mine|theirs)\d\b/g) ?? []).sort()
  const property = fc.property(edits, edits, (ours, others) => {
    const [mine, theirs] = [edited('mine', ours), edited('theirs', others)]
    const merged = mergeText(base.join(' '), mine, theirs, 'both')
    expect(written(merged)).toEqual(written(`${mine} ${theirs}`))
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

it('tells a version that was built on my words from one that only had them already', () => {
  expect(hasAdditions('Go at dawn', 'Go at dawn at', 'Go at dawn at once')).toBe(true)
  expect(hasAdditions('Go at dawn', 'Go at dawn at', 'Go at noon')).toBe(false)
})

it('keeps what was typed when a long note is rewritten whole', () => {
  const long = (word: string) => Array.from({ length: 5000 }, (_, n) => word + n).join(' ')
  const merged = mergeText(long('old'), `${long('old')} Mine.`, long('new'), 'both')
  expect(merged).toBe(`${long('new')} Mine.`)
})

it.each([
  ['One mi|ne two', 'Zero One mi|ne two'],
  ['One mine| two', 'One mine| two three'],
  ['One two mine|', 'two mine|'],
])('moves the caret of %s to %s', (before, after) => {
  const plain = (text: string) => text.replace('|', '')
  expect(movedCaret(plain(before), plain(after), before.indexOf('|'))).toBe(after.indexOf('|'))
})
