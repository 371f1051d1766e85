import { expect, it } from 'vitest'
import { readRoll } from '../../dice/notation'
import { newDoc } from '../doc'
import { migrate } from '../migrations'

it('leaves a stored d66 rolling 1 to 66, and everyone’s own words alone', () => {
  const stored = (die: string) => ({
    tables: [{ name: 'd66 finds', dice: die, rows: [{ from: 1, to: 66, text: 'Roll d66' }] }],
    armory: [{ gear: { heals: `2${die}+d660` } }],
    missions: [{ encounters: [{ lines: [{ count: `1${die}` }] }] }],
  })
  const old = { ...newDoc('', stored('d66')), formatVersion: 1 }
  expect(migrate(old, 'campaigns').doc.state).toEqual(stored('d066'))
  const older = { ...old, state: stored('d666') }
  expect(migrate(older, 'campaigns').doc.state).toEqual(stored('d0666'))
  expect(readRoll('d066')).toEqual({ pools: [{ count: 1, sides: 66 }], bonus: 0 })
})
