import { describe, expect, it } from 'vitest'
import { applyChange, logLines, newDoc } from './doc'
import { record } from './patches'
import { actionLabel, stepsToReopen, stepsToUndo } from './undo'

const step = (label, flags = {}) => ({
  label,
  open: false,
  minor: false,
  reopens: false,
  patches: [],
  inverse: [],
  lines: [],
  ...flags,
})
const labels = (steps) => steps.map(({ label }) => label)

const aim = step('aim', { open: true, minor: true })
const attack = [
  aim,
  step('attack', { open: true }),
  step('payload', { open: true }),
  step('apply', { reopens: true }),
]

describe('undo', () => {
  it('goes back one window while an attack is open', () => {
    expect(labels(stepsToUndo([step('move'), ...attack.slice(0, 3)]))).toEqual(['payload'])
  })

  it('takes back the whole attack once it is applied, under the attack’s name', () => {
    const steps = stepsToUndo([step('move'), ...attack])
    expect(labels(steps)).toEqual(['aim', 'attack', 'payload', 'apply'])
    expect(actionLabel(steps)).toBe('attack')
  })

  it('has nothing to take back at the start', () => {
    expect(stepsToUndo([])).toEqual([])
  })
})

describe('reopening', () => {
  it('goes back to just before the attack was applied, past the next actor’s aim', () => {
    expect(labels(stepsToReopen([...attack, aim]))).toEqual(['apply', 'aim'])
  })

  it('goes back through the wreck that the attack made', () => {
    const wrecking = [
      ...attack.slice(0, 3),
      step('apply', { reopens: true, open: true }),
      step('escape'),
    ]
    expect(labels(stepsToReopen(wrecking))).toEqual(['apply', 'escape'])
  })

  it('is over once something else has happened', () => {
    expect(stepsToReopen([...attack, step('move')])).toEqual([])
    expect(stepsToReopen([...attack, step('attack', { open: true })])).toEqual([])
  })
})

describe('a document', () => {
  function count(doc, pages = []) {
    const { patches, inverse, state } = record(doc.state, (draft) => void (draft.n += 1))
    const lines = [{ kind: 'event', text: `${state.n}` }]
    const changed = applyChange(doc, {
      id: 'id',
      edit: { kind: 'do', step: step('count', { patches, inverse, lines }) },
    })
    if (changed.page) pages.push(changed.page)
    return changed.doc
  }

  it('always undoes 500 commands, holds no more than 600, and loses no line of its log', () => {
    const pages = []
    let doc = newDoc('doc', { n: 0 })
    for (let n = 1; n <= 1234; n++) {
      doc = count(doc, pages)
      expect(doc.past.length).toBeGreaterThanOrEqual(Math.min(n, 500))
      expect(doc.past.length).toBeLessThan(600)
    }
    expect(doc.logPages).toBe(pages.length)
    expect([...pages.flat(), ...logLines(doc.past)].map(({ text }) => Number(text))).toEqual(
      Array.from({ length: 1234 }, (_, n) => n + 1),
    )
    expect(applyChange(doc, { id: 'undo', edit: { kind: 'undo', count: 500 } }).doc.state).toEqual({
      n: 734,
    })
  })

  it('forgets what could be redone once something new is done', () => {
    const undone = applyChange(count(newDoc('doc', { n: 0 })), {
      id: 'undo',
      edit: { kind: 'undo', count: 1 },
    }).doc
    expect(undone.future).toHaveLength(1)
    expect(count(undone).future).toEqual([])
  })
})
