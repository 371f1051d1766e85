/** Random forces are written in many styles, with and without slips, and read back. */
import fc from 'fast-check'
import pluralize from 'pluralize'
import { describe, expect, it } from 'vitest'
import { at } from '../../lookup'
import { SYSTEMS } from '../../systems/registry'
import { newEncounter } from '../create'
import { buildLineup } from '../muster'
import type { Reading } from '../quick-add'
import { makeVariant } from '../variants'
import { starterBox } from './testing'

/** Each count as it is stored, and the ways to write it before a name. */
const COUNTS: [string, string[]][] = [
  ['1', ['1', 'a', 'one', 'a single']],
  ['2', ['2', 'two', '2x', 'a pair of', 'a couple of']],
  ['7', ['7', 'seven', '7 x']],
  ['12', ['12', 'twelve', 'a dozen']],
  ['35', ['35', 'thirty-five', 'thirty five']],
  ['1d4', ['1d4', 'd4', '1-4', 'one to four']],
  ['1d4+1', ['1d4+1', 'd4 + 1', '2-5', 'between 2 and 5']],
]
const ARRIVALS: [number | string, string[]][] = [
  [1, ['']],
  [
    3,
    ['round 3', 'in round three', 'arriving in round 3', 'arrive on the third round', '(round 3)'],
  ],
  ['on call', ['on call', 'in reserve', '(on call)']],
]
const HIDING: [boolean, string[]][] = [
  [false, ['']],
  [true, ['hidden', '(hidden)', 'in hiding']],
]
const JOINERS = [
  ', ',
  ' and ',
  ', and ',
  ' & ',
  ' + ',
  ' plus ',
  ' with ',
  ' then ',
  '; ',
  '. ',
  '\n',
]
const CASES = [
  (text: string) => text,
  (text: string) => text.toLowerCase(),
  (text: string) => text.toUpperCase(),
]

const oneWay = <Value>(table: [Value, string[]][]) =>
  fc
    .constantFrom(...table)
    .chain(([value, ways]) =>
      fc.record({ value: fc.constant(value), text: fc.constantFrom(...ways) }),
    )

/** Drops, doubles, changes or swaps a letter. A word of under four letters would become another. */
function withSlip(text: string, [word, letter, kind]: [number, number, number]): string {
  const words = [...text.matchAll(/\p{L}{4,}/gu)]
  const { 0: found = '', index = 0 } = words[word % words.length] ?? {}
  const place = index + (letter % (found.length - 1))
  const [one = '', next = ''] = text.slice(place, place + 2)
  const pair = [next, one + one + next, `q${next}`, next + one][kind]
  return found ? text.slice(0, place) + pair + text.slice(place + 2) : text
}

describe.each(SYSTEMS)('the prep box in $name', async (system) => {
  const { catalog, campaign, read, sound } = await starterBox(system)
  const entries = [...campaign.roster, ...campaign.garage]
  const unit = catalog.distanceUnit
  const ranges: [string, string[]][] = [
    ['', ['']],
    ...catalog.game
      .scale(campaign.rules)
      .bands.map(({ id, label }): [string, string[]] => [
        id,
        [label, `at ${label}`, `at ${label} range`, `(${label})`],
      ]),
  ]
  if (unit) ranges.push(['45', ['at 45', `45${unit}`, `45 ${unit} away`]])

  const force = fc
    .record({
      entry: fc.constantFrom(...entries),
      count: oneWay(COUNTS),
      range: oneWay(ranges),
      arrives: oneWay(ARRIVALS),
      hidden: oneWay(HIDING),
      grade: fc.constantFrom('', '', 'Elite ', 'Weak '),
      order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
      countsLast: fc.boolean(),
      gap: fc.constantFrom(' ', ', '),
      joiner: fc.constantFrom(...JOINERS),
    })
    .map(({ entry, count, range, arrives, hidden, grade, order, countsLast, gap, joiner }) => {
      const { name } = entry.sheet
      const said = grade + (count.value === '1' ? name : pluralize(name))
      const head = countsLast ? `${said} x${count.value}` : `${count.text} ${said}`
      const details = order.map((index) => [range, arrives, hidden][index]?.text).filter(Boolean)
      const fields = {
        entry: entry.id,
        count: count.value,
        range: range.value,
        arrives: arrives.value,
        hidden: hidden.value,
        side: 'enemy',
        group: '',
        ride: null,
      }
      return {
        text: [head, ...details].join(gap),
        joiner,
        meant: { fields, sheet: { name: grade + name } },
      }
    })

  const sentence = fc
    .tuple(
      fc.array(force, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...CASES),
      fc.constantFrom('', '.'),
    )
    .map(([forces, inCase, stop]) => ({
      text:
        inCase(forces.map(({ text, joiner }, index) => (index > 0 ? joiner : '') + text).join('')) +
        stop,
      meant: forces.map(({ meant }) => meant),
    }))

  it('reads every clean style right, with no problem', () => {
    fc.assert(
      fc.property(sentence, ({ text, meant }) => void expect(read(text)).toMatchObject(meant)),
      { seed: 15, numRuns: 100 },
    )
  })

  it('reads a slip right or shows a problem, and most often reads a slip in a name right', () => {
    const slip = fc.tuple(fc.nat(99), fc.nat(99), fc.nat(3))
    const hasProblem = (readings: Reading[]) => readings.some((one) => 'problem' in one)
    fc.assert(
      fc.property(sentence, slip, ({ text, meant }, where) => {
        const readings = read(withSlip(text, where))
        if (!hasProblem(readings)) expect(readings, withSlip(text, where)).toMatchObject(meant)
      }),
      { seed: 16, numRuns: 200 },
    )
    const found = entries.filter(({ id, sheet }) => {
      const [reading] = read(`2 ${withSlip(pluralize(sheet.name), [0, 2, 3])}`)
      return reading && 'fields' in reading && reading.fields.entry === id
    })
    expect(found.length).toBeGreaterThan(0.9 * entries.length)
  })

  it('previews the ranges that the fight gets', () => {
    fc.assert(
      fc.property(sentence, ({ text }) => {
        const readings = sound(text)
        const encounter = { ...newEncounter('', ''), lines: readings.map(({ fields }) => fields) }
        const { columns } = catalog.field(campaign, buildLineup(campaign, encounter))
        for (const { fields, range } of readings)
          expect(columns.find(({ lines }) => lines.includes(fields.id))?.ranges).toEqual([range])
      }),
      { seed: 17, numRuns: 30 },
    )
  })

  it('loses nothing of an entry in making a variant of it', () => {
    for (const { sheet } of entries)
      expect(makeVariant(catalog, campaign, sheet, { stats: [] }).sheet).toEqual(sheet)
  })

  it('keeps a variant armed as its entry is, and changes only the variant', () => {
    const before = structuredClone(campaign)
    for (const { sheet } of entries) {
      const elite = at(sound(`elite ${sheet.name}`), 0)
      expect(catalog.statLines.isArmed(elite.sheet)).toBe(catalog.statLines.isArmed(sheet))
      expect({ ...elite.sheet, name: sheet.name }).not.toEqual(sheet)
    }
    expect(campaign).toEqual(before)
  })
})
