import { newDoc } from '@core/history/doc'
import { SYSTEMS } from '@core/systems/registry'
import { playAtRandom } from '@core/testing/play'
import { RandomPlayer } from '@core/testing/random-player'
import { beforeEach, describe, expect, it } from 'vitest'
import { nextTick } from 'vue'
import { unsentSettings } from '../ui/settings'
import { openPage, openSample } from './testing'

type Page = Awaited<ReturnType<typeof openPage>>

beforeEach(() => void (unsentSettings.value = {}))

function clickEveryRow({ view, flow }: Page) {
  for (const { units } of view.rows) if (units[0] !== undefined) flow.pickRow(units[0], units)
}

const badgesByName = ({ store, view, badges }: Page) =>
  Object.fromEntries(
    view.rows
      .filter(({ units }) => units.length > 0)
      .map((row) => [store.tracker.name(store.fight, row.units[0]), badges.ofRow(row)]),
  )

describe.each(SYSTEMS)('in $name', (system) => {
  it('clicking rows between undos and redos costs nothing, and redo gives the same fight', async () => {
    const page = await openSample(system)
    const { store } = page
    page.type('⏎'.repeat(30))
    const { state, past } = store.doc
    let aimed = 0
    for (let undo = 0; undo < 4; undo++) store.undo()
    for (let redo = 0; redo < 4; redo++) {
      const steps = store.doc.past.length
      clickEveryRow(page)
      aimed += store.doc.past.length - steps
      store.redo()
    }
    expect(aimed).toBeGreaterThan(0)
    expect(store.fight).toEqual(state)
    expect(store.doc.past).toEqual(past)
  })

  it('undo and redo pass over a house rule that came in on resuming', async () => {
    const { store } = await openSample(system)
    const [id, ruling] = Object.entries(store.tracker.rulings).find(
      ([, one]) => one.readings.length > 1,
    )
    const other = ruling.readings[1].id
    const hurt = () =>
      store.fight.units.map((unit) => store.tracker.adjust(store.fight, unit.id).preview(0))
    const whole = hurt()
    store.run({ type: 'adjust', units: [0], amount: -1 })
    const [label, wounded] = [store.undoLabel, hurt()]
    store.playBy({ [id]: other })
    expect(store.undoLabel).toBe(label)

    store.undo()
    expect([store.fight.rules[id], hurt(), store.undoLabel]).toEqual([other, whole, undefined])
    store.undo()
    expect(store.fight.rules[id]).toBe(other)
    store.redo()
    expect([store.fight.rules[id], hurt(), store.undoLabel]).toEqual([other, wounded, label])
  })

  it('a warning is shown only while its actor has the card', async () => {
    const { doc, store, view } = await openSample(system)
    const { tracker } = store
    const player = new RandomPlayer(tracker, 1, 0)
    const warning = { kind: 'warning', text: 'That is against the rules.' } as const
    const seen = new Set<boolean>()
    for (const { before, fight, step } of playAtRandom(tracker, store.fight, player, 40)) {
      doc.value = { ...newDoc('fight', fight), past: [{ ...step, lines: [warning] }] }
      const sameActor = tracker.card(before).actor === tracker.card(fight).actor
      expect(view.warnings.includes(warning.text)).toBe(sameActor)
      seen.add(sameActor)
    }
    expect(seen.size).toBe(2)
  })

  it('the question that overwrites a row’s number says whose it is', async () => {
    const { store, flow, view } = await openSample(system)
    const rows = view.rows.map((ref) => store.tracker.row(store.fight, ref))
    for (const { name, health } of rows.filter((row) => row.health)) {
      flow.overwrite(name, health.edit)
      expect(flow.question.prompt).toBe(`${name} · ${health.label}, now ${health.text}`)
    }
  })

  it('no badge changes on a reload, after rows have left and joined', async () => {
    const page = await openSample(system)
    const enemies = page.store.fight.units.filter(({ side }) => side === 'enemy')
    for (const command of [
      { type: 'remove', units: [0] },
      { type: 'duplicate', units: [enemies.at(-1).id] },
      { type: 'edit', units: [1], edit: { name: 'Zed' } },
    ]) {
      badgesByName(page)
      page.store.run(command)
      await nextTick()
    }
    const before = badgesByName(page)
    expect(badgesByName(await openPage(page.store.doc))).toEqual(before)
  })

  it('a party member has the same key in every fight, whoever else is there', async () => {
    const sample = (await system.tracker()).sample('campaign', 1, {})
    const [first, second] = sample.units.filter(({ side }) => side === 'party')
    /** Everyone has the same initial, so they all want the same key. */
    const fight = (id: string, absent?: number) =>
      newDoc(id, {
        ...sample,
        units: sample.units.map((unit) => ({
          ...unit,
          name: `J${unit.id}`,
          origin: unit.side === 'party' ? `member-${unit.id}` : '',
          presence: unit.id === absent ? 'removed' : unit.presence,
        })),
      })
    const one = await openPage(fight('one'))
    const keys = [first, second].map(({ id }) => one.badges.ofUnit(id))
    expect(keys[0]).toBe('J')
    one.type('⏎')
    await nextTick()

    const two = await openPage(fight('two', first.id))
    expect(two.badges.ofUnit(second.id)).toBe(keys[1])
    expect(two.badges.rowFor('J')).toBeUndefined()
  })
})
