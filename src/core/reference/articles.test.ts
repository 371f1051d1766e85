import { describe, expect, it } from 'vitest'
import type { Rulings } from '../definition/rulings'
import { newOptions } from '../systems/run-and-gun/campaign/talent-book'
import { sampleFight } from '../systems/run-and-gun/sample'
import { terms } from '../systems/run-and-gun/terms'
import { buildReference } from './articles'

const RULINGS: Rulings = {
  fall: { title: 'Falls', readings: [{ id: 'ours', text: 'They hurt.' }] },
  ties: {
    title: 'Ties',
    readings: [
      { id: 'once', text: 'At once.' },
      { id: 'party', text: 'Party first.' },
    ],
    numbers: { margin: { label: 'Margin', value: 2, min: 0, max: 9 } },
  },
  gore: { title: 'Gore', printed: true, readings: [{ id: 'off', text: 'None.' }] },
}

describe('the reference', () => {
  it('gives a house rule at the campaign’s reading and figures', () => {
    const ties = buildReference([], RULINGS, { ties: 'party', margin: '5' })[1]
    expect(ties).toMatchObject({
      text: 'Party first.\nMargin: 5',
      detail: 'Not in force: At once.',
    })
  })

  it('marks what is ours, and not a choice that the game prints', () => {
    const marks = buildReference([{ title: 'Range', text: 'Far.' }], RULINGS, {}).map(
      ({ mark }) => mark,
    )
    expect(marks).toEqual([undefined, 'Our ruling', 'House rule', undefined])
  })

  it('keeps a topic together', () => {
    const written = ['A', 'B', 'A'].map((topic, index) => ({ topic, title: `${index}`, text: '' }))
    expect(buildReference(written, {}, {}).map(({ title }) => title)).toEqual(['0', '2', '1'])
  })
})

describe('Run & Gun’s terms', () => {
  it('lists talents as the campaign has them', () => {
    const options = newOptions()
    options.talents.off.push('Immortal')
    options.talents.costs.Hardy = 3
    const named = (name: string) => terms.all(options).find(({ title }) => title === name)
    expect(named('Immortal')).toBeUndefined()
    expect(named('Hardy')?.detail).toBe('Costs 3 points a rank.')
  })

  it('explains a combatant’s talents and the weapon in hand', () => {
    const fight = sampleFight('campaign', 1)
    const brick = terms.on(
      fight,
      fight.units.findIndex(({ name }) => name === 'Brick'),
    )
    expect(brick.map(({ title }) => title)).toEqual(
      expect.arrayContaining(['Fire (F)', 'Tight Blast (T)', 'Bodyguard 2']),
    )
  })
})
