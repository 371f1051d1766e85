import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { newEntry } from '../../../campaign/create'
import { completionsFor, readQuickAdd } from '../../../campaign/quick-add'
import { newCharacter } from '../sheet/profiles'
import { catalog, testCampaign } from './testing'

const NAMES = [
  'Conscript',
  'Marksman',
  'Paratrooper',
  'Long Tom',
  'Hidden Blade',
  '88 Flak',
  'Sentry',
  'Boss',
  'Señor Ruiz',
  'Снайпер',
  'Vex, the Elder',
  'Drone (Mk 2)',
  'Last Round 2',
]
const campaign = {
  ...testCampaign([]),
  roster: NAMES.map((name) => newEntry(name, newCharacter(name))),
}
const read = (text: string) => readQuickAdd(catalog, campaign, text)
const fieldsOf = (text: string) =>
  read(text).map((one) => ('fields' in one ? one.fields : one.problem))

describe('the quick-add box', () => {
  it('reads counts, dice, plurals, ranges and rounds', () => {
    expect(fieldsOf('8 conscripts at medium, 2 marksmen long, 1d4 paratroopers round 2')).toEqual([
      { entry: 'Conscript', count: '8', range: 'medium' },
      { entry: 'Marksman', count: '2', range: 'long' },
      { entry: 'Paratrooper', count: '1d4', arrives: 2 },
    ])
  })

  it.each([
    ['three sentries at close range', { entry: 'Sentry', count: '3', range: 'close' }],
    ['sentry x3 on call', { entry: 'Sentry', count: '3', arrives: 'on call' }],
    ['2 hidden MARKSMEN', { entry: 'Marksman', count: '2', hidden: true }],
    ['d6 + 1 bosses', { entry: 'Boss', count: '1d6+1' }],
    ['a sentry protected', { entry: 'Sentry', count: '1', protected: true, side: 'party' }],
    [
      '4 conscripts group North Gate long',
      { entry: 'Conscript', count: '4', group: 'North Gate', range: 'long' },
    ],
    [
      '8 conscripts, medium, round 3',
      { entry: 'Conscript', count: '8', range: 'medium', arrives: 3 },
    ],
    ['2 long toms long', { entry: 'Long Tom', count: '2', range: 'long' }],
    ['hidden blade', { entry: 'Hidden Blade' }],
    ['88 flak close', { entry: '88 Flak', range: 'close' }],
    ['2 88 flak', { entry: '88 Flak', count: '2' }],
    ['2 last round 2', { entry: 'Last Round 2', count: '2' }],
    ['senor ruiz', { entry: 'Señor Ruiz' }],
    ['2 снайпер', { entry: 'Снайпер', count: '2' }],
    ['2 drone (mk 2) long', { entry: 'Drone (Mk 2)', count: '2', range: 'long' }],
  ])('reads %s', (text, fields) => expect(fieldsOf(text)).toEqual([fields]))

  it('reads a measured range in a system that has a unit', () => {
    const text = '2 sentries at 40, sentry 15m round 2, 88 flak at 7 m, sentry at 40 ft'
    expect(readQuickAdd({ ...catalog, distanceUnit: 'm' }, campaign, text)).toMatchObject([
      { fields: { count: '2', range: '40' } },
      { fields: { range: '15', arrives: 2 } },
      { fields: { entry: '88 Flak', range: '7' } },
      { problem: expect.stringContaining('“at 40 ft” is not known') },
    ])
  })

  it('splits at “and” before a count', () => {
    expect(fieldsOf('2 sentries and a marksman')).toMatchObject([
      { entry: 'Sentry' },
      { entry: 'Marksman' },
    ])
  })

  it('says when it took the nearest name, or knows none', () => {
    expect(read('4 para, 2 conscrpits, 3 villagers')).toMatchObject([
      { how: 'nearest', sheet: { name: 'Paratrooper' } },
      { how: 'nearest', sheet: { name: 'Conscript' } },
      { how: 'new', sheet: { name: 'Villager', level: 'fodder' } },
    ])
  })

  it.each(['3 guards (Gd d6, HP 10) close, sentry', '3 guards close, Gd d6, HP 10, sentry'])(
    'reads the stat line in %s',
    (text) => {
      expect(fieldsOf(text)).toMatchObject([
        { count: '3', range: 'close', sheet: { name: 'Guard', listed: { gd: 6, hp: 10 } } },
        { entry: 'Sentry' },
      ])
    },
  )

  it.each([
    ['8 conscripts at medum', /“at medum” is not known/],
    ['8 conscripts lng', /“lng” is not known/],
    ['0 conscripts', /at least 1/],
    ['-2 conscripts', /at least 1/],
    ['2.5 conscripts', /whole numbers/],
    ['9999 conscripts', /at most 5,000/],
    ['sentry round 0', /round from 1/],
    ['guard (Dodgee 3)', /Did you mean “Dodge”/],
    ['guard (HP 3', /bracket/],
    ['8 at long', /Name someone/],
  ])('names what is wrong with %s, and still reads the rest', (text, problem) => {
    expect(fieldsOf(`boss, ${text}`)).toEqual([{ entry: 'Boss' }, expect.stringMatching(problem)])
  })

  it.each(NAMES)('completes %s to text that reads as that entry', (name) => {
    const offered = completionsFor(campaign, `boss, 2 ${name.slice(0, 4).replace(',', '')}`)
    const text = offered.find(({ entry }) => entry.id === name)?.text ?? ''
    expect(fieldsOf(`${text}long`)).toEqual([
      { entry: 'Boss' },
      { entry: name, count: '2', range: 'long' },
    ])
  })

  it('answers whatever is typed without throwing', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 3 }),
      fc.constantFrom(
        ...'8 1d4 x2 at long round group sentry ( ) " , HP __proto__ constructor'.split(' '),
      ),
    )
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
        const text = pieces.join(' ')
        expect(() => [read(text), completionsFor(campaign, text)]).not.toThrow()
      }),
      { seed: 4, numRuns: 200 },
    )
  })
})
