/** Random rosters, written as people write spreadsheets, and read back. */
import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { Refusal } from '../refusal'
import { SYSTEMS } from '../systems/registry'
import { contextFor } from './context'
import { readImport } from './read'

/** A column's headings, the path to its value on a sheet, and cells with the value of each. */
type Spec = [headings: string[], path: string, cells: [string, unknown][]]

const NUMBERS: Spec[2] = [
  ['1', 1],
  ['3', 3],
  ['12.0', 12],
  ['４', 4],
  ['+7', 7],
]
const YES_OR_NO: Spec[2] = [
  ['yes', true],
  ['TRUE', true],
  ['x', true],
  ['No', false],
]
const DICE: Spec[2] = [
  ['d8', 8],
  ['1d10', 10],
  ['6', 6],
]
const carried = (...names: string[]): Spec => [
  ['Weapons', 'Weapon', 'Weapon(s)', 'Primary weapon', 'Weapon 1'],
  'weapons',
  [
    ...names.map((name): [string, unknown] => [name, [{ name }]]),
    [names.join(', '), names.map((name) => ({ name }))],
  ],
]

const COLUMNS: Record<string, Spec[]> = {
  'run-and-gun': [
    [['HP', 'Hit Points', 'Max HP', 'HP (max)'], 'listed.hp', [...NUMBERS, ['1,200', 1200]]],
    [['Armor', 'Armour rating'], 'listed.armor', NUMBERS],
    [['Gd', 'Gunner Die', 'Gunner dice'], 'listed.gd', DICE],
    [['Dodge', 'Dodge score'], 'listed.dodge', NUMBERS],
    [['Dodge Die', 'Dodge (die)', 'dodge_die'], 'listed.dodgeDie', DICE],
    [['Level', 'Lvl'], 'level', [['Veteran', 'veteran']]],
    [['Talents', 'Talent list'], 'talents', [['Hardy 2; Fated', [{ rank: 2 }, { name: 'Fated' }]]]],
    carried('Old Bess', 'Boomstick'),
  ],
  western: [
    [['Gunplay', 'Gun play'], 'gunplay', NUMBERS],
    [['Athletics', 'Athletics score'], 'athletics', NUMBERS],
    [['Revolver', 'Revolver skill'], 'revolver', NUMBERS],
    [['Health', 'Max health', 'HP'], 'health', NUMBERS],
    carried('Old Bess', 'Shotgun'),
  ],
  d100: [
    [['Firearms', 'Firearms %', 'Firearms (%)'], 'firearms', [...NUMBERS, ['45%', 45]]],
    [['Explosives', 'Explosives skill'], 'explosives', NUMBERS],
    [['Strength', 'STR'], 'strength', NUMBERS],
    [['Armor', 'Armour'], 'armor', [['Light armor', 'light']]],
    [['Car-sized', 'Car sized?'], 'large', YES_OR_NO],
    carried('Old Bess', 'Knife'),
  ],
  tarafore: [
    [['Reaction', 'Base reaction'], 'reaction', NUMBERS],
    [['Guns', 'Guns skill'], 'guns', NUMBERS],
    [['Pistols'], 'pistols', NUMBERS],
    [['Armor', 'Armour'], 'armor', [['Soft', 'soft']]],
    [['Auto training', 'Trained'], 'trained', YES_OR_NO],
    carried('Old Bess', 'Assault Rifle'),
  ],
  'brave-young-boys': [
    [['Combat', 'Combat rating'], 'combat', NUMBERS],
    [['Power'], 'power', NUMBERS],
    [['Body armor', 'Body Armour'], 'bodyArmor', NUMBERS],
    [['Type', 'Enemy type'], 'type', [['Elite mook', 'elite']]],
    [['Overkill'], 'overkill', YES_OR_NO],
    carried('Old Bess', 'SMG'),
  ],
}
const NAMES = ['Ana', 'Capitán Ruíz', 'Smith, John', '“Doc” O’Neil', 'Guard 2', 'Armor Trooper']
const NAME_HEADINGS = ['Name', 'Character', 'Character name', 'NPC']

const style = fc.record({
  mark: fc.constantFrom(',', ';', '\t', '|'),
  newline: fc.constantFrom('\n', '\r\n'),
  quotes: fc.boolean(),
  capitals: fc.boolean(),
  title: fc.boolean(),
  gaps: fc.boolean(),
  margin: fc.boolean(),
  turned: fc.boolean(),
  reversed: fc.boolean(),
  nothing: fc.constantFrom('', '-', 'n/a'),
})

function written(grid: string[][], how): string {
  let rows = grid.map((row, place) =>
    row.map((cell) => (place === 0 && how.capitals ? cell.toUpperCase() : cell || how.nothing)),
  )
  if (how.reversed) rows = rows.map((row) => row.toReversed())
  if (how.turned) rows = rows[0].map((_, place) => rows.map((row) => row[place]))
  const blank = rows[0].map(() => '')
  if (how.gaps) rows = rows.flatMap((row) => [row, blank])
  if (how.title) rows.unshift(blank.with(0, 'Act two'))
  if (how.margin) rows = rows.map((row) => ['', ...row])
  return Papa.unparse(rows, { delimiter: how.mark, newline: how.newline, quotes: how.quotes })
}

/** Slips of the fingers. None makes one number of another, which no reader could notice. */
const SLIPS = [
  (text: string, at: number) => text.slice(0, at) + text.slice(at).replace(/[a-ce-z]/, ''),
  (text: string, at: number) => text.slice(0, at) + text.slice(at).replace(/[a-z]/, '$&$&'),
  (text: string, at: number) =>
    text.slice(0, at) + text.slice(at).replace(/([a-z])([a-z])/, '$2$1'),
  (text: string, at: number) => `${text.slice(0, at)}q${text.slice(at + 1)}`,
]

const valueAt = (sheet: object, path: string) =>
  path.split('.').reduce((part, key) => part[key], sheet)

describe.each(SYSTEMS)('a random roster in $name', async (system) => {
  const specs = COLUMNS[system.id]
  const starter = await (await system.reader()).starter('Starter')
  const armory = ['Old Bess', 'Boomstick'].map((name) => {
    const [entry] = starter.armory
    return { ...entry, id: name, sheet: { ...entry.sheet, name } }
  })
  const context = await contextFor(system, { ...starter, armory })
  const [{ thing: blank }] = (await readImport('Name,Notes\nAna,x', context)).found

  // The first two columns are always there, so that the sheet is plainly this game's.
  const roster = fc
    .tuple(fc.subarray(specs.slice(2)), fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 4 }))
    .chain(([some, names]) => {
      const columns = [...specs.slice(0, 2), ...some]
      const cells = columns.map(([, , all]) => fc.option(fc.constantFrom(...all)))
      return fc.record({
        columns: fc.constant(columns),
        headings: fc.tuple(
          ...[NAME_HEADINGS, ...columns.map(([all]) => all)].map((all) => fc.constantFrom(...all)),
        ),
        rows: fc.tuple(...names.map((name) => fc.tuple(fc.constant(name), fc.tuple(...cells)))),
      })
    })
  const toGrid = ({ headings, rows }) => [
    [...headings],
    ...rows.map(([name, cells]) => [name, ...cells.map((cell) => cell?.[0] ?? '')]),
  ]

  function expectRight(found, [name, cells], columns: Spec[]) {
    const { thing, notes } = found.find((one) => one.thing.name === name)
    const wanted = columns.map(([, path], place) => cells[place]?.[1] ?? valueAt(blank, path))
    expect(columns.map(([, path]) => valueAt(thing, path))).toMatchObject(wanted)
    expect([thing.kind, notes]).toEqual(['character', ''])
  }

  it('is read right in any style, with no problem', async () => {
    const property = fc.asyncProperty(roster, style, async (sheet, how) => {
      const { found, problems } = await readImport(written(toGrid(sheet), how), context)
      expect(problems).toEqual([])
      expect(found).toHaveLength(sheet.rows.length)
      for (const row of sheet.rows) expectRight(found, row, sheet.columns)
    })
    await fc.assert(property, { seed: 15, numRuns: 60 })
  })

  it('is never misread in silence after a slip', async () => {
    const slip = fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.constantFrom(...SLIPS))
    const property = fc.asyncProperty(roster, style, slip, async (sheet, how, [y, x, at, make]) => {
      const grid = toGrid(sheet)
      const [row, column] = [y % grid.length, x % grid[0].length]
      const cell = grid[row][column]
      // A misspelt name is just another name.
      fc.pre(cell.length > 1 && (row === 0 || column > 0))
      grid[row][column] = make(cell, at % cell.length)
      const result = await readImport(written(grid, how), context).catch((error) => {
        if (!(error instanceof Refusal)) throw error
      })
      if (!result || (row + column === 0 && result.problems.length > 0)) return
      const told = result.problems.map(({ message }) => message.toLowerCase()).join('\n')
      for (const [place, one] of sheet.rows.entries()) {
        const about = row === 0 ? grid[0][column] : place + 1 === row && one[0]
        if (about && told.includes(`“${about.toLowerCase().trim()}”`)) continue
        expectRight(result.found, one, sheet.columns)
      }
    })
    await fc.assert(property, { seed: 15, numRuns: 100 })
  })
})
