import { expect, it } from 'vitest'
import { folded, searcher } from './search'

const NAMES = [
  'Heavy Gunner',
  'Gunner',
  'Gunboat',
  'Éclaireur',
  'Снайпер',
  '狙撃兵',
  'C++ (mk. 2)',
  'Guard 12',
]
const search = searcher(NAMES.map((name) => ({ name, key: folded(name), words: folded(name) })))

it('puts background reading after every other match, but before a match with a slip', () => {
  const item = (name: string, background = false) => ({ key: name, words: name, background })
  const found = searcher([item('rerolls', true), item('rerol'), item('bp: reroll attack')])(
    'reroll',
  )
  expect(found.map(({ key }) => key)).toEqual(['bp: reroll attack', 'rerolls', 'rerol'])
})

it.each([
  ['', NAMES],
  ['gunner', ['Gunner', 'Heavy Gunner']],
  ['gunner heavy', ['Heavy Gunner']],
  ['haevy', ['Heavy Gunner']],
  ['gunbot', ['Gunboat']],
  ['ECLAIR', ['Éclaireur']],
  ['снай', ['Снайпер']],
  ['狙撃', ['狙撃兵']],
  ['++', ['C++ (mk. 2)']],
  ['(mk', ['C++ (mk. 2)']],
  ['guard 12', ['Guard 12']],
  ['guard 13', []],
  ['zzz gunner', []],
])('finds “%s”', (query, names) => {
  expect(search(query).map(({ name }) => name)).toEqual(names)
})
