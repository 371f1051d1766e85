import { expect, it } from 'vitest'
import { fightFrom } from '../../campaign/muster'
import { readQuickAdd } from '../../campaign/quick-add'
import { readHouseNumber } from '../../definition/rulings'
import { braveYoungBoys } from '.'
import { odds } from './odds'
import { RULINGS } from './rulings'

const catalog = await braveYoungBoys.catalog()
const reader = await braveYoungBoys.reader()
const tracker = await braveYoungBoys.tracker()

const names = (typed: string) => readHouseNumber(RULINGS.range.numbers.bracketNames, typed)

async function campaignWith(rules: Record<string, string>, range: string) {
  const campaign = { ...(await reader.starter('Test')), rules }
  const [encounter] = campaign.missions[0].encounters
  encounter.lines = [{ ...encounter.lines[0], range }]
  const grid = tracker.grid(fightFrom(catalog, campaign, encounter, { campaign: '', seed: 1 }))
  return { campaign, grid, cell: grid.cell(grid.rows[0], grid.columns[0]) }
}

it('names the brackets as the campaign does, in prep and in the fight', async () => {
  const rules = { brackets: '5', bracketNames: names(' Room,  Hall / Yard/Street') }
  const { campaign, grid } = await campaignWith(rules, '')
  expect(grid.lanes).toEqual(['Room', 'Hall', 'Yard', 'Street', 'Bracket 5'])
  const read = readQuickAdd(catalog, campaign, '2 conscripts at yard, 1 conscript bracket 5')
  expect(read.map(({ fields }) => fields.range)).toEqual(['far', '5'])
})

it('leaves a prepared line in its bracket when another takes that name', async () => {
  const { cell } = await campaignWith({ bracketNames: 'Near/Mid/Far/Distant' }, 'near')
  expect(cell).toMatchObject({ lane: 1, text: 'Mid' })
})

it('starts a line in the farthest bracket once its own is gone', async () => {
  expect((await campaignWith({}, '6')).cell.text).toBe('Distant')
  expect(() => odds.ask({ ...odds.example, range: '6' })).toThrow('“6” is no range')
})

it.each(['Room/room', 'Room//Hall', '2/3', 'A name that runs on and on'])(
  'refuses the names “%s”',
  (typed) => {
    expect(() => names(typed)).toThrow('Bracket names takes different names')
  },
)
