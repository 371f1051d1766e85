import { newDoc } from '@core/history/doc'
import { SYSTEMS } from '@core/systems/registry'
import { playAtRandom } from '@core/testing/play'
import { RandomPlayer } from '@core/testing/random-player'
import { describe, expect, it, vi } from 'vitest'
import { openSample } from './testing'

const NUMBERS = ['0', '1', '2', '9', '10', '11', '17', '21', '107', '111', '212', '1d6', '1 2 3']

describe.each(SYSTEMS)('in $name', (system) => {
  it('no digit of a number reaches the question after the one that it is typed at', async () => {
    const { doc, store, flow, view, type } = await openSample(system)
    const { tracker } = store
    const kinds = new Set<string>()
    const tried = new Set<string>()

    /** Types every number at a question, whose answers are only noted and lead to another. */
    function typeAt(start: () => void) {
      start()
      const asked = flow.question
      const wording = `${asked.kind} ${asked.prompt.replace(/\d+/g, '')}`
      if (asked.kind === 'form' || tried.has(wording)) return
      tried.add(wording)
      kinds.add(asked.kind)
      for (const number of NUMBERS) {
        const spilled = vi.fn()
        const answered = vi.fn().mockReturnValue({ kind: 'ask', prompt: 'Next', next: spilled })
        flow.start(() => ({
          ...asked,
          next: answered,
          faces: asked.faces && { ...asked.faces, next: answered },
          options: asked.options?.map((one, index) => ({
            ...one,
            next: () => answered(index + 1),
          })),
        }))
        type(number)
        expect(answered, `${number} at ${wording}`).not.toHaveBeenCalled()
        expect(flow.text).toBe(number)
        type('⏎')
        expect(spilled).not.toHaveBeenCalled()

        const value = Number(number)
        if (asked.kind !== 'ask') {
          const isOption = asked.kind === 'choose' && value >= 1 && value <= asked.options.length
          expect(answered.mock.calls).toEqual(isOption ? [[value]] : [])
        } else if (!asked.faces && !Number.isNaN(value))
          expect(answered.mock.calls).toEqual([[value]])
        if (asked.kind !== 'ask' || flow.question.prompt === 'Next') expect(flow.text).toBe('')
      }
    }

    const player = new RandomPlayer(tracker, 1, 5)
    for (const { fight } of playAtRandom(tracker, store.fight, player, 150)) {
      if (fight.ended !== null) break
      const reset = () => (doc.value = newDoc('fight', fight))
      reset()
      typeAt(flow.cancel)
      for (const menuItem of [...view.menu, ...view.rowMenu]) {
        if (tried.has(menuItem.label)) continue
        tried.add(menuItem.label)
        typeAt(() => flow.take(menuItem))
        reset()
      }
    }
    expect([...kinds].sort()).toEqual(['ask', 'choose', 'pick'])
  })
})

describe('at a sure kill', () => {
  async function sureKill() {
    const page = await openSample(SYSTEMS[0])
    const badge = (name: string) =>
      page.badges.ofUnit(page.store.fight.units.find((unit) => unit.name === name).id)
    page.type(`⏎⏎⏎⏎⏎.${badge('Juno')}${badge('Picket')}13⏎`)
    expect(page.flow.question.prompt).toBe('Last chance to interrupt')
    return page
  }

  it('a called payload changes nothing, says so, and leaves Enter to apply the attack', async () => {
    const { store, flow, view, type } = await sureKill()
    const before = store.doc
    type('17⏎')
    expect(store.doc).toBe(before)
    expect(flow.preview?.text).toContain('17 was not used')
    type('⏎')
    expect(view.card.title).toMatch(/turn$/)
  })

  it('a badge after the option’s digit takes the option, and then selects its row', async () => {
    const { store, view, type } = await sureKill()
    const juno = store.fight.units.find(({ name }) => name === 'Juno')
    type('1j')
    expect(view.card.title).toMatch(/turn$/)
    expect(view.selected).toBe(juno.id)
  })
})
