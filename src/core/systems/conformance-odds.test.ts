/** Exact odds against every way that the dice can fall, each played by the table's own commands. */
import { describe, expect, it } from 'vitest'
import { Log } from '../fight/context'
import { readDuel } from '../odds/duel'
import { everyWay } from '../testing/every-way'
import { TESTED_SYSTEMS } from '../testing/systems'

const TOLERANCE = 1e-9
const allCases = import.meta.glob('./*/odds-cases.ts', { import: 'cases' })

function addTo(chances, key, chance) {
  chances.set(key, (chances.get(key) ?? 0) + chance)
}

/** For a system without cases of its own: its example at each range, played by pressing Enter. */
function usualCases(tracker, { example, standIns }) {
  return {
    questions: standIns.ranges.map((range, cover) => ({ ...example, range, cover })),
    begin: (question) => ({
      fight: readDuel(tracker.engine.game, question).fight,
      commands: [tracker.nextRound],
    }),
    next: (fight) =>
      fight.units[0].attacks === 0 ? tracker.card(fight).ask.next().command : undefined,
    watch: (fight) => ({ hit: fight.units.at(-1).taken > 0 }),
  }
}

/** How the attack can end at the table. Equal fights are played on as one, which keeps it quick. */
function endings(engine, cases, question) {
  const { fight, commands } = cases.begin(question)
  const ended = []
  let open = new Map([[JSON.stringify({ fight, noted: {} }), 1]])
  for (let step = 0; open.size > 0; step++) {
    const after = new Map()
    for (const [saved, chance] of open) {
      const ways = everyWay((dice) => {
        const { fight, noted } = JSON.parse(saved)
        const command = commands[step] ?? cases.next?.(fight, question, dice)
        if (!command) return void ended.push({ target: fight.units.at(-1), noted, chance })
        const log = new Log()
        engine.run(fight, command, { dice, log })
        const facts = cases.watch(fight, log.lines.map(({ text }) => text).join('\n'))
        for (const [fact, holds] of Object.entries(facts)) noted[fact] ||= holds
        return JSON.stringify({ fight, noted })
      })
      for (const [state, share] of ways) if (state) addTo(after, state, chance * share)
    }
    open = after
  }
  return ended
}

describe.each(TESTED_SYSTEMS.filter(({ odds }) => odds))('$name', async (system) => {
  const [odds, tracker] = await Promise.all([system.odds(), system.tracker()])
  const { engine } = tracker
  const cases = (await allCases[`./${system.id}/odds-cases.ts`]?.()) ?? usualCases(tracker, odds)

  it.each(cases.questions)(
    'has the odds that its dice give at the table: $weapon at $target (%#)',
    (question) => {
      const { hitChance, dropChance, damage, dropsAt, outcomes } = odds.ask(question)
      const stated = new Map([
        ['hit', hitChance],
        ['dropped', dropChance],
      ])
      for (const { label, chance } of outcomes ?? []) addTo(stated, label, chance)
      // At the table, a target loses no more than it has.
      damage?.chances.forEach((chance, index) =>
        addTo(stated, `${Math.min(damage.min + index, dropsAt)} damage`, chance),
      )

      const played = new Map()
      for (const { target, noted, chance } of endings(engine, cases, question)) {
        if (noted.hit) addTo(played, 'hit', chance)
        if (engine.game.isOut(target)) addTo(played, 'dropped', chance)
        addTo(played, damage ? `${target.taken} damage` : cases.outcome(target, noted), chance)
      }

      for (const key of new Set([...stated.keys(), ...played.keys()])) {
        const [odds, table] = [stated.get(key) ?? 0, played.get(key) ?? 0]
        expect(Math.abs(odds - table), `${key}: ${odds} against ${table}`).toBeLessThan(TOLERANCE)
      }
    },
    60_000,
  )
})
