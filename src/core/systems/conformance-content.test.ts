/** What every system must do with its content, its odds and its forecast. */
import { describe, expect, it } from 'vitest'
import { newEncounter } from '../campaign/create'
import { fightFrom, buildLineup } from '../campaign/muster'
import { Budget } from '../dice/budget'
import { SeededDice, seedState } from '../dice/dice'
import { perform } from '../fight/engine'
import { drawCast, buildLadder, findOpenings } from '../forecast/casting'
import { generatedLines } from '../forecast/generator'
import { trialDiceState, playTrial } from '../forecast/trial'
import { contextFor } from '../import/context'
import { campaignParcel, exportText } from '../import/export'
import { readImport } from '../import/read'
import { rosterCsv } from '../import/roster-csv'
import { openShelf } from '../library/shelf'
import { TESTED_SYSTEMS } from '../testing/systems'

const reloaded = (value) => JSON.parse(JSON.stringify(value))

describe.each(TESTED_SYSTEMS)('$name', async (system) => {
  const context = await contextFor(system)
  const { reader, schemas } = context
  const [tracker, catalog, builders, odds, forecaster] = await Promise.all(
    (['tracker', 'catalog', 'builders', 'odds', 'forecaster'] as const).map((side) =>
      system[side]?.(),
    ),
  )
  const starter = await reader.starter('Starter')
  const entries = [...starter.party, ...starter.roster, ...starter.armory, ...starter.garage]
  const encounters = starter.missions.flatMap((mission) => mission.encounters)
  const others = TESTED_SYSTEMS.filter((other) => other !== system)
  const csv = () =>
    rosterCsv(
      entries.map(({ sheet, notes, tags }) => ({ thing: sheet, notes, tags })),
      context,
    )

  it('has starter content that storage accepts, with 4 characters and 10 enemies', () => {
    expect(schemas.campaign.parse(reloaded(starter))).toEqual(starter)
    expect(starter.party.length).toBeGreaterThanOrEqual(4)
    expect(starter.roster.length).toBeGreaterThanOrEqual(10)
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length)
  })

  it('has a form, a listing and a card for every starter entry', () => {
    const bench = { campaign: starter, newId: () => 'id' }
    for (const list of ['party', 'roster', 'armory', 'garage'] as const) {
      const shelf = openShelf(list, builders, catalog)
      for (const entry of starter[list]) {
        const { figures, warnings } = shelf.form(bench, entry)
        const shown = [
          figures,
          warnings,
          shelf.listing(starter, entry),
          reader.card(entry.sheet, starter),
        ]
        expect(JSON.stringify(shown)).not.toMatch(/undefined|NaN|\[object/)
      }
    }
  })

  it('starts every starter encounter, and weighs its threats', () => {
    expect(encounters.length).toBeGreaterThan(0)
    for (const encounter of encounters) {
      const fight = fightFrom(catalog, starter, encounter, { campaign: 'campaign', seed: 1 })
      schemas.fight.parse(reloaded(perform(tracker.engine, fight, tracker.nextRound).fight))
      const { columns } = catalog.field(starter, buildLineup(starter, encounter))
      expect(columns.length).toBeGreaterThan(0)
      if (!odds) continue
      const { contenders, threats } = odds.matchups(fight)
      const first = (side, can) => contenders.findIndex((one) => one.side === side && one[can])
      const found = threats(first('party', 'attacks'), first('enemy', 'exposed'), new Budget())
      expect(found.length).toBeGreaterThan(0)
      for (const { dropChance } of found) expect(dropChance).toBeLessThanOrEqual(1)
    }
  })

  it('reads back the stat line that it writes for each fighter', () => {
    for (const { sheet } of [...starter.party, ...starter.roster]) {
      const { text } = reader.record(sheet, starter)
      expect(reader.record(catalog.readSheet(starter, sheet.name, text), starter).text).toBe(text)
    }
  })

  it('imports its own example without a doubt', async () => {
    const { found, problems } = await readImport(reader.example, context)
    expect(problems).toEqual([])
    expect(found.length).toBeGreaterThan(1)
  })

  it('imports its export and its spreadsheet unchanged', async () => {
    const parcel = campaignParcel(starter, [tracker.sample('campaign', 1, {})])
    expect((await readImport(exportText(parcel), context)).parcel).toEqual(reloaded(parcel))
    const { found } = await readImport(csv(), context)
    expect(found.map(({ thing }) => thing)).toEqual(entries.map(({ sheet }) => sheet))
  })

  it.each(others)('is refused by $name, with both named', async (other) => {
    const theirs = await contextFor(other)
    const pasted = starter.roster.map(
      ({ sheet }) => `${sheet.name}\n${reader.record(sheet, starter).text}`,
    )
    const unlabelled = csv().replace(/\bSystem\b/, 'Source')
    const whole = [exportText(campaignParcel(starter)), csv(), unlabelled, pasted.join('\n\n')]
    for (const text of [...whole, `${theirs.reader.example}\n\n${pasted.join('\n\n')}`]) {
      await expect(readImport(text, theirs)).rejects.toThrow(
        `This is for ${system.name}, so it cannot be imported into ${other.name}.`,
      )
    }
  })

  it('takes each of its own stat blocks alone, which every other system refuses', async () => {
    const theirs = await Promise.all(others.map((other) => contextFor(other)))
    for (const { sheet } of [...starter.party, ...starter.roster]) {
      const text = `${sheet.name}\n${reader.record(sheet, starter).text}`
      expect((await readImport(text, context)).found.length, text).toBeGreaterThan(0)
      for (const other of theirs)
        await expect(readImport(text, other), text).rejects.toThrow(`This is for ${system.name},`)
    }
  })

  it.each(forecaster.shapes)('fills the shape $name from its starter roster', async (shape) => {
    const openings = await findOpenings(
      forecaster,
      starter,
      [],
      { shape, tags: [] },
      async () => {},
    )
    const dice = new SeededDice(seedState(1))
    const slots = drawCast(openings, { from: 1, to: 1 }, dice)
    const picks = buildLadder(slots, dice)[0].map((count, slot) => ({ ...slots[slot], count }))
    for (const { role, lines } of shape.parts) {
      const cast = picks.filter(({ entry }) => forecaster.cast(entry.sheet).roles.includes(role))
      expect(cast.length, forecaster.roles[role]).toBeGreaterThanOrEqual(lines[0])
      expect(forecaster.roles[role]).toBeTruthy()
    }
    let made = 0
    const lines = generatedLines(
      picks.filter(({ count }) => count > 0),
      () => `line ${made++}`,
    )
    const encounter = { ...newEncounter('generated', shape.name), lines }
    const fight = fightFrom(catalog, starter, encounter, { campaign: 'campaign', seed: 1 })
    expect(forecaster.hasFighters(fight, 'enemy')).toBe(true)
    const { id } = forecaster.policies[0]
    const trial = playTrial(forecaster, forecaster.study(fight, { party: id, enemy: id }), 1, 0)
    expect(trial.outcome.attacks).toBeGreaterThan(0)
  })

  it.each(forecaster.policies)('replays a simulated fight at the table ($id)', async ({ id }) => {
    const start = await forecaster.sample()
    const untouched = reloaded(start)
    const commands = []
    const trial = playTrial(forecaster, forecaster.study(start, { party: id, enemy: id }), 7, 0, {
      commands,
    })
    expect(reloaded(start)).toEqual(untouched)
    let fight = { ...untouched, generator: trialDiceState(7, 0) }
    for (const command of commands) fight = perform(tracker.engine, fight, command).fight
    expect(fight.ended).not.toBeNull()
    expect(reloaded({ ...fight, generator: [] })).toEqual(
      reloaded({ ...trial.fight, generator: [] }),
    )
  })
})
