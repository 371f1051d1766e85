import { describe, expect, it } from 'vitest'
import { fightFrom } from '../../../campaign/muster'
import { allEncounters } from '../../../campaign/uses'
import { Findings } from '../../../import/findings'
import { encounterSheet } from '../../../import/printout'
import { listContents } from '../../../import/shelves'
import { addTable } from '../../../import/tables'
import { checkLinks, linkedTables, namedIn } from '../../../tables/tables'
import { runAndGun } from '..'
import { catalog } from '../campaign/testing'
import { fight } from '../fight/schema'
import { derive } from '../sheet/derive'
import { LEVEL_NAMES } from '../sheet/levels'
import { QUALITY_IDS } from '../sheet/weapon-traits'
import { starterCampaign } from './starter'

const reader = await runAndGun.reader()
const starter = starterCampaign('Starter')
const people = [...starter.party, ...starter.roster].flatMap(({ sheet, tags }) =>
  sheet.kind === 'character' ? { ...derive(sheet), ready: tags.includes('ready-made') } : [],
)

describe('the starter content', () => {
  it('has 30 enemies over all levels', () => {
    const enemies = people.filter(({ ready }) => !ready)
    expect(enemies.length).toBeGreaterThanOrEqual(30)
    expect(new Set(enemies.map(({ level }) => level))).toEqual(new Set(LEVEL_NAMES))
  })

  it('has six ready characters, each with a rookie’s 15 points spent', () => {
    expect(people.filter(({ ready }) => ready).map(({ spent }) => spent)).toEqual(Array(6).fill(15))
  })

  it('has 30 weapons that cover every quality', () => {
    const weapons = starter.armory.flatMap(({ sheet }) => (sheet.kind === 'weapon' ? sheet : []))
    expect(weapons.length).toBeGreaterThanOrEqual(30)
    expect(new Set(weapons.flatMap(({ qualities }) => qualities))).toEqual(new Set(QUALITY_IDS))
  })

  it('has ten vehicles with flyers among them, and four bosses in sections', () => {
    expect(starter.garage.length).toBeGreaterThanOrEqual(10)
    expect(starter.garage.some(({ sheet }) => sheet.flight)).toBe(true)
    expect(
      starter.roster.filter(({ sheet }) => sheet.kind === 'boss' && sheet.sections.length > 1),
    ).toHaveLength(4)
  })

  it('gives everything an id of its own', () => {
    const ids = listContents(starter).map(({ id }) => id)
    expect(new Set(ids).size).toBe(ids.length)
  })

  it('has tables for each use, without gaps, whose pick-ups are in the armory', () => {
    expect(new Set(starter.tables.map(({ use }) => use))).toEqual(
      new Set(['pick-up', 'fate', 'terrain']),
    )
    checkLinks(starter.tables)
    const out = new Findings()
    for (const { name, dice, rows } of starter.tables) {
      addTable(out, {
        line: null,
        name,
        dice,
        rows: rows.map((row) => ({ line: null, spans: [row], text: row.text })),
      })
    }
    expect(out.problems).toEqual([])
    const gear = starter.armory.map(({ sheet }) => sheet)
    const empty = starter.tables
      .flatMap(({ use, rows }) => (use === 'pick-up' ? rows : []))
      .filter(({ text }) => !namedIn(text, gear) && linkedTables(text, starter.tables).length === 0)
    expect(empty).toMatchObject([{ from: 1 }])
  })

  it('has a mission of five encounters that start and print', () => {
    expect(allEncounters(starter)).toHaveLength(5)
    for (const { encounter } of allEncounters(starter)) {
      const { outset, ...made } = fightFrom(catalog, starter, encounter, { campaign: '', seed: 1 })
      expect(fight.safeParse(made).error).toBeUndefined()
      expect(encounterSheet(starter, encounter, catalog, reader).enemies).toHaveLength(
        encounter.lines.length,
      )
    }
  })
})
