import type { Step } from '@core/history/schema'
import { expect, it } from 'vitest'
import { announcement } from './announcement'

const step = (label: string, ...texts: string[]): Step => ({
  label,
  open: false,
  minor: false,
  reopens: false,
  patches: [],
  inverse: [],
  lines: texts.map((text) => ({ kind: 'event', text, detail: '13 + 2' })),
})
const first = step('Start', 'Round 1')
const after = (...steps: Step[]) => ({ past: [first, ...steps], future: [] })

it('tells only what is new, without the arithmetic', () => {
  expect(announcement(after(), after(step('Shot', 'Juno is hit.', 'Juno is out')))).toBe(
    'Juno is hit. Juno is out',
  )
})

it('cuts a long result short', () => {
  expect(announcement(after(), after(step('Blast', ...'abcdefg')))).toBe(
    'a. b. c. d. 3 more in the log',
  )
})

it('names what was undone', () => {
  const shot = step('Shot', 'Juno is hit')
  expect(announcement(after(shot), { past: [first], future: [[shot]] })).toBe('Undone: Shot')
})
