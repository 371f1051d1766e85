/** Finds the known word that a phrase holds or nearly matches, so that it never passes as new. */
import { distance } from 'fastest-levenshtein'
import type { Vocabulary } from '../definition/vocabulary'
import { memoised, oncePer } from '../memo'
import { knownNames, lexicon } from './lexicon'
import { byName, LONGEST_PHRASE, matchKey } from './phrases'

/** A short word is one slip from too many others, unless a stat is likely there, as beside a number. */
const SHORTEST_SLIP = { likely: 3, otherwise: 5 }
const LONGEST_NAME = { letters: 40, words: 4 }
const MOST_WORDS = 30

const withOneLess = (key: string) =>
  Array.from(key, (_, index) => key.slice(0, index) + key.slice(index + 1))

const sorted = (key: string) => [...key].sort().join('')

/** Words that are one slip apart are the same once a letter is taken from either or both. */
const slipFinder = oncePer((vocabulary: Vocabulary) => {
  const { words, aliases } = lexicon(vocabulary)
  const index = new Map<string, string[]>()
  const optionPhrases = vocabulary.stats.flatMap((stat) =>
    stat.kind === 'word'
      ? stat.options.map(({ label }) => `${label} ${stat.name.toLowerCase()}`)
      : [],
  )
  const all = [...optionPhrases, ...aliases, ...words].filter(
    (word) => word.length <= LONGEST_NAME.letters,
  )
  for (const word of all) {
    const key = matchKey(word)
    for (const one of new Set([key, ...withOneLess(key)]))
      if (!index.get(one)?.push(word)) index.set(one, [word])
  }
  return memoised((key) => {
    const isSlip = (word: string) =>
      distance(matchKey(word), key) <= 1 || sorted(matchKey(word)) === sorted(key)
    const near = [key, ...withOneLess(key)].flatMap((shorter) => index.get(shorter) ?? [])
    return near.find((word) => matchKey(word) === key) ?? near.find(isSlip) ?? ''
  })
})

/** What a phrase calls its subject: `Hardy` in `Hardy 2`, `Hardy x2` or `2 Hardy (granted)`. */
export function subject(text: string): string {
  const start = text.slice(0, 60).replace(/^[\d+-]\S* /, '')
  return start.split(/ ?[:(=]| ?[+-]?\b[dx]?\d/i)[0] ?? ''
}

/** The known word that a phrase, apart from its value, is or is one slip from. */
export function nearWord(
  vocabulary: Vocabulary,
  text: string,
  isLikely = /\d/.test(text),
): string | undefined {
  const key = matchKey(subject(text))
  const shortest = isLikely ? SHORTEST_SLIP.likely : SHORTEST_SLIP.otherwise
  if (key.length < shortest || key.length > LONGEST_NAME.letters) return undefined
  return slipFinder(vocabulary)(key) || undefined
}

/** It starts as a number or a die does. */
export const isAmount = (word = '') => /^[+-]?d?\d/i.test(word)

function findStrays(vocabulary: Vocabulary, text: string): string[] {
  const { isLabel, meaning } = lexicon(vocabulary)
  const words = text.split(/[\s,;:=()•·|–—-]+|\s\//, MOST_WORDS).filter(Boolean)
  const statAt = (first: number, length: number) => {
    const key = matchKey(words.slice(first, first + length).join(''))
    const isBeside = isAmount(words[first - 1]) || isAmount(words[first + length])
    if (!isBeside || key.length < 2 || /\d/.test(key) || first + length > words.length) return ''
    const word = key.length > 2 ? slipFinder(vocabulary)(key) : key
    return word && (isLabel(word) || meaning(word)?.ranked) ? word : ''
  }
  const found = words.map((_, first) => statAt(first, 3) || statAt(first, 2) || statAt(first, 1))
  return [...new Set(found)].filter(Boolean)
}

const strayFinder = oncePer((vocabulary: Vocabulary) =>
  memoised((text) => findStrays(vocabulary, text)),
)

/** The stats and ranked words, spelt right or nearly so, that stand beside a number in a text. */
export function strayStats(vocabulary: Vocabulary, text: string): readonly string[] {
  // Which number it is makes no difference, so `Guard 1` to `Guard 999` are looked at once.
  const start = text.slice(0, LONGEST_PHRASE)
  return /\d/.test(start) ? strayFinder(vocabulary)(start.replace(/\d+/g, '0')) : []
}

const namesByKey = oncePer((vocabulary: Vocabulary) =>
  byName(knownNames(vocabulary), (name) => name),
)

/** The longest name of a stat, a ranked word or gear that is among a phrase's words. */
function heldName(vocabulary: Vocabulary, text: string): string | undefined {
  const [names, words] = [namesByKey(vocabulary), text.split(' ', MOST_WORDS).map(matchKey)]
  for (let length = LONGEST_NAME.words; length > 0; length--) {
    for (let first = 0; first + length <= words.length; first++) {
      const key = words.slice(first, first + length).join('')
      const name = names.get(key) ?? names.get(key.replace(/s$/, ''))
      if (name) return name
    }
  }
  return undefined
}

export const resembledWord = (vocabulary: Vocabulary, text: string) =>
  nearWord(vocabulary, text) ?? heldName(vocabulary, text)
