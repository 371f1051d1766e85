/** Gear that is named from the armory is that gear, wherever a GM can type it. */
import { describe, expect, it } from 'vitest'
import { contextFor } from '../import/context'
import { readImport } from '../import/read'
import { d100 } from '../systems/d100'
import { Gm } from '../testing/gm'
import { TESTED_SYSTEMS } from '../testing/systems'

describe.each(TESTED_SYSTEMS)('a weapon of the GM’s own in $name', async (system) => {
  const [reader, catalog, builders, tracker] = await Promise.all([
    system.reader(),
    system.catalog(),
    system.builders(),
    system.tracker(),
  ])
  const starter = await reader.starter('Test')
  const model = starter.armory.findLast(({ sheet }) => sheet.kind === 'weapon')
  const own = (name: string) => ({ ...model, id: name, sheet: { ...model.sheet, name } })
  const armory = [...starter.armory, own('Widowmaker'), own('Smith, Wesson & Sons')]
  const campaign = { ...starter, armory }
  const [widowmaker, smith] = armory.slice(-2).map(({ sheet }) => sheet)
  const { line, blank } = builders.kinds.find(({ kind }) => kind === 'character')

  it('is read from a stat line, the prep box and a spreadsheet’s cell', async () => {
    expect(line.read('widowmaker', blank('Ana'), campaign).weapons).toEqual([widowmaker])
    expect(line.words(campaign)).toContain('Widowmaker')
    expect(catalog.readSheet(campaign, 'Ana', 'Widowmaker').weapons).toEqual([widowmaker])
    const context = await contextFor(system, campaign)
    const { found } = await readImport('Name,Weapons\nAna,Widowmaker', context)
    expect(found[0].thing.weapons).toEqual([widowmaker])
  })

  it('keeps the commas in its name when the line is edited', () => {
    const ana = { ...blank('Ana'), weapons: [smith] }
    const edited = `${line.write(ana, campaign)}, Widowmaker`
    expect(line.read(edited, ana, campaign).weapons).toEqual([smith, widowmaker])
  })

  it('is given in a fight, where a slip is refused', () => {
    const gm = new Gm(tracker)
    const [raider] = gm.add('Raider')
    const give = tracker
      .rowMenu(gm.fight, raider, armory)
      .find(({ label }) => label === 'Give gear')
    expect(() => gm.walk(give.flow(), { name: 'Widowmakr' })).toThrow('Did you mean “Widowmaker”?')
    gm.walk(give.flow(), { name: 'widowmaker' })
    expect(catalog.sheetOf(gm.fight, raider).weapons).toEqual([widowmaker])
  })
})

it('takes the armory’s changed Pistol by name, and leaves someone’s stock one as it is', async () => {
  const starter = await (await d100.reader()).starter('Test')
  const entry = starter.armory.find(({ sheet }) => sheet.name === 'Pistol')
  const campaign = { ...starter, armory: [{ ...entry, sheet: { ...entry.sheet, ammo: 7 } }] }
  const { line, blank } = (await d100.builders()).kinds.find(({ kind }) => kind === 'character')
  const ana = { ...blank('Ana'), weapons: [entry.sheet] }
  const { weapons } = line.read(`${line.write(ana, campaign)}, Pistol`, ana, campaign)
  expect(weapons).toMatchObject([{ ammo: 20 }, { ammo: 7 }])
})

it('is known to the Add form on Run & Gun’s turn card', async () => {
  const system = TESTED_SYSTEMS.find(({ id }) => id === 'run-and-gun')
  const gm = new Gm(await system.tracker())
  const { armory } = await (await system.reader()).starter('Test')
  const widowmaker = { ...armory.find(({ sheet }) => sheet.kind === 'weapon').sheet, name: 'Widow' }
  gm.removeEnemies().add('Latecomer', { arrives: 5 })
  gm.do({ type: 'nextRound' })
  while (gm.tracker.engine.isWaiting(gm.fight)) gm.walk(gm.tracker.card(gm.fight).ask)
  const { ask } = gm.tracker.card(gm.fight, [{ sheet: widowmaker }])
  const add = ask.options.find(({ label }) => label === 'Add combatants')
  gm.walk(add.next(), { line: 'Raider, Widow' })
  expect((await system.catalog()).sheetOf(gm.fight, gm.fight.units.at(-1).id).weapons).toEqual([
    widowmaker,
  ])
})
