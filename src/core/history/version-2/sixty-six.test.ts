import { expect, it } from 'vitest'
import { readRoll } from '../../dice/notation'
import { keepSixtySixSides } from './sixty-six'

it('leaves a stored d66 rolling 1 to 66, and everyone’s own words alone', () => {
  const stored = (die: string) => ({
    tables: [{ name: 'd66 finds', dice: die, rows: [{ from: 1, to: 66, text: 'Roll d66' }] }],
    armory: [{ gear: { heals: `2${die}+d660` } }],
    missions: [{ encounters: [{ lines: [{ count: `1${die}` }] }] }],
  })
  const state = stored('d66')
  keepSixtySixSides(state)
  expect(state).toEqual(stored('d066'))
  expect(readRoll('d066')).toEqual({ pools: [{ count: 1, sides: 66 }], bonus: 0 })
})
