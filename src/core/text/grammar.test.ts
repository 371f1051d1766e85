import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Problem, Vocabulary } from '../definition/vocabulary'
import { readProfile } from '../systems/run-and-gun/sheet/read-stat-line'
import { sheets } from '../systems/western/sheet'
import { parseStatLine } from './grammar'
import { keptAsNote, problemText } from './problems'
import { readCharacter } from './sheet-lines'

/** A game that the app does not know. */
const vocabulary: Vocabulary<string> = {
  stats: [
    { kind: 'number', key: 'grit', name: 'Grit', aliases: ['Nerve'], min: 1, max: 5_000 },
    { kind: 'flag', key: 'mounted', name: 'Mounted' },
    {
      kind: 'word',
      key: 'mood',
      name: 'Mood',
      alone: true,
      options: [{ id: 'grim', label: 'Grim' }],
    },
  ],
  ranked: { names: ['Quick Draw'], shortNames: { Draw: 'Quick Draw' } },
  gear: {
    find: (one) => (one.text === 'Lasso' ? { phrases: [one], read: () => one.text } : undefined),
    most: 2,
  },
  headings: ['knacks'],
  separators: ',;',
  hasSections: true,
}

const parse = (text: string) => parseStatLine(vocabulary, text)
const stretches = (text: string, problems: Problem[]) =>
  problems.map(({ from, to }) => text.slice(from, to))

describe('a vocabulary that is made at run time', () => {
  it('reads a name, stats, ranked words and gear in any order', () => {
    const { whole, problems } = parse(
      'Kid: nerve = 1,200; Lasso\n• Knacks: draw x2, Mounted, grim.',
    )
    expect(problems).toEqual([])
    expect(whole).toMatchObject({
      name: 'Kid',
      values: { grit: 1200, mounted: true, mood: 'grim' },
      ranked: [{ name: 'Quick Draw', rank: 2 }],
      gear: ['Lasso'],
    })
  })

  it('gives each section what follows it', () => {
    const { whole, sections } = parse('Train, Grit 1, Section Engine: Grit 9, Section: Car, Lasso')
    expect(whole.values).toEqual({ grit: 1 })
    expect(sections).toMatchObject([
      { name: 'Engine', values: { grit: 9 } },
      { name: 'Car', gear: ['Lasso'] },
    ])
  })

  it('suggests its own words, and in a note only for a slip', () => {
    const [slip, prose] = parse('Kid, Quik Draw 2, fond of mules').problems
    expect(problemText(slip)).toBe('“Quik Draw 2” is not known. Did you mean “Quick Draw”?')
    expect(keptAsNote('Kid', slip)).toContain('Did you mean “Quick Draw”?')
    expect(keptAsNote('Kid', prose)).not.toContain('Did you mean')
  })
})

describe('a problem', () => {
  it('costs only its own phrase', () => {
    const text = 'Kid, Grit 0,  odd   words , Lasso, Lasso, Lasso, Mounted'
    const { whole, problems } = parse(text)
    expect(stretches(text, problems)).toEqual(['Grit 0', 'odd   words', 'Lasso'])
    expect(problems.map(({ fault }) => fault)).toEqual([
      'Cannot read “Grit 0”: it must be at least 1.',
      undefined,
      'No one carries more than 2 weapons.',
    ])
    expect(whole).toMatchObject({ values: { mounted: true }, gear: { length: 2 } })
  })

  it('points inside the brackets of a weapon', () => {
    const text = 'Gunplay 2, Weapon  Old Bess ( Rifle, Targt 5, Shots 0), Shotgun'
    const { problems } = readCharacter(sheets, text, 'Kid')
    expect(stretches(text, problems)).toEqual(['Targt 5', 'Shots 0'])
    expect(problemText(problems[0])).toContain('Did you mean “Target”?')
  })

  it('covers a weapon of several phrases, and what a boss fails with', () => {
    const text = 'Fails with Heart\r\nSection Leg, Rifle, Medium 8/*/6, Ammo 3, HP 4'
    expect(stretches(text, readProfile(text, { name: 'Walker' }).problems)).toEqual([
      'Fails with Heart',
      'Rifle, Medium 8/*/6, Ammo 3',
    ])
  })

  it('points at each strange phrase, however the line is laid out', () => {
    const strange = ['odd words', 'Grit many', 'ñandú (a, b)']
    const phrase = fc.constantFrom('Grit 3', 'Quick Draw (2)', 'Grim', ...strange)
    const before = fc.constantFrom(', ', ' ;', '\r\n', '\n  - ', '.\n', ',\tKnacks : ')
    fc.assert(
      fc.property(fc.array(fc.tuple(before, phrase)), (pieces) => {
        const text = `Kid${pieces.flat().join('')}`
        const expected = pieces.map(([, one]) => one).filter((one) => strange.includes(one))
        expect(stretches(text, parse(text).problems)).toEqual(expected)
      }),
      { seed: 1, numRuns: 200 },
    )
  })
})
