import { expect, it } from 'vitest'
import { completions } from './completion'

const WORDS = ['Hardy', 'Stamped Carbine', 'Carousel Gun', 'Chatter Gun', 'Smith, Jr.']

it.each([
  ['HP 9, car', 3, ['Carousel Gun', 'Stamped Carbine']],
  ['Weapons: Chatter Gun and stamped c', 9, ['Stamped Carbine']],
  ['HP 9 ha', 2, ['Hardy']],
  ['smi', 3, ['"Smith, Jr."']],
])('completes the end of “%s”', (text, length, words) => {
  expect(completions(WORDS, text)).toEqual({ length, words })
})

it.each(['HP 9, hardy', 'HP 9, h', 'HP 9', 'HP 9, ', 'ardy'])('offers nothing for “%s”', (text) => {
  expect(completions(WORDS, text).words).toEqual([])
})
