import { describe, expect, it } from 'vitest'
import { settle } from '../../campaign/carry'
import { fightFrom } from '../../campaign/muster'
import { readFaces } from '../../dice/faces'
import { perform } from '../../fight/engine'
import { contextFor } from '../../import/context'
import { readImport } from '../../import/read'
import { Workshop } from '../../library/testing'
import { western } from '.'
import { engine } from './engine'
import { odds } from './odds'

const builders = await western.builders()
const catalog = await western.catalog()
const reader = await western.reader()

describe('odds', () => {
  const question = {
    attacker: 'Gunplay 2, Shotgun 1',
    weapon: 'Shotgun',
    target: 'Health 3',
    range: 'short',
  }

  it.each([
    [{}, 7 / 8, 1],
    [{ range: 'long' }, 4 / 8, 4 / 8],
    [{ cover: 2 }, 1 / 2, 1 / 2],
    [{ cover: 5 }, 0, 0],
    [{ flags: { aimed: true, called: true } }, 3 / 4, 3 / 4],
    [{ flags: { 'house-rules': 'shotgunDamage=2/2/2' } }, 7 / 8, 14 / 8],
  ])('of three coins with %j', (more, hit, mean) => {
    const { hitChance, meanDamage } = odds.ask({ ...question, ...more })
    expect(hitChance).toBeCloseTo(hit, 12)
    expect(meanDamage).toBeCloseTo(mean, 12)
  })

  it.each([
    [{ range: 'extreme' }, /out of range/],
    [{ range: 'far' }, /“far” is no range/],
    [{ attacker: 'Gunpaly 2' }, /Did you mean “Gunplay”/],
    [{ attacker: 'Gunplay -1' }, /“Gunplay -1”: it must be at least 0/],
    [{ flags: { 'house-rules': 'rifleTarget=11' } }, /from 1 to 10/],
  ])('refuse %j', (more, why) => expect(() => odds.ask({ ...question, ...more })).toThrow(why))
})

it('tells typed faces from successes', () => {
  const read = (text: string, count: number) => readFaces(text, { count, sides: 10 })
  expect([read('2', 3), read('0, 7 7', 3), read('7', 1), read('1', 1)]).toEqual([
    undefined,
    [10, 7, 7],
    [7],
    undefined,
  ])
  expect(() => read('3 11', 2)).toThrow('A d10 cannot show 11.')
})

it('rolls or buys stats, and counts the skill points left', () => {
  const form = new Workshop(builders, catalog).make('party', 'character', 'Ana')
  form.press('Buy 4 and 1').set('Rifle', 3).set('Running', 2)
  expect(form.figures['Rifle dice']).toBe('7')
  expect(form.warnings).toEqual([
    'Gunplay has 1 skill point left to spend.',
    'The Athletics skills are 1 point over.',
  ])
  expect(form.press('Roll stats').press('Roll skills').warnings).toEqual([])
})

it('reads pasted blocks, and keeps strange words as notes', async () => {
  const text =
    'Slim\nGUNPLAY: 3\nrifle 2, Rifle, Limps\nOwes money.\n\nDutch, Gunplay 1, Shotgun\n\nOld Betsy\nRifle, Shots 1'
  const { found, problems } = await readImport(text, await contextFor(western))
  expect(found).toMatchObject([
    {
      thing: { name: 'Slim', gunplay: 3, rifle: 2, weapons: [{ skill: 'rifle' }] },
      notes: 'Owes money.\nLimps',
    },
    { thing: { name: 'Dutch', weapons: [{ skill: 'shotgun' }] } },
    { thing: { kind: 'weapon', name: 'Old Betsy', skill: 'rifle', shots: 1 } },
  ])
  expect(problems).toMatchObject([{ line: 3 }, { line: 4 }])
})

it('carries wounds and spent shots into the next fight, and can take them back', async () => {
  const campaign = await reader.starter('Test')
  const [member] = campaign.party
  const begin = () =>
    fightFrom(catalog, campaign, campaign.missions[0].encounters[0], { campaign: '', seed: 1 })
  let fight = begin()
  for (const gauge of [0, 1])
    fight = perform(engine, fight, { type: 'setGauge', unit: 0, gauge, value: 1 }).fight
  const ending = { id: 'one', stamp: '', at: 0 }
  const before = structuredClone(member)
  settle(catalog, campaign, { ...fight, ended: 'party' }, ending)
  expect(begin().units[0]).toMatchObject({ damage: 3, spent: [5, 0] })
  settle(catalog, campaign, fight, ending)
  expect(member).toEqual(before)
})

describe('a spreadsheet’s numbers', () => {
  const read = async (cell: string) =>
    readImport(`Name;Gunplay\nKid;${cell}`, await contextFor(western))

  it.each(['2.0', '2,00', '２', '2.00E+00'])('reads %s as 2', async (cell) => {
    expect((await read(cell)).found).toMatchObject([{ thing: { gunplay: 2 } }])
  })

  it('does not round a fraction', async () => {
    const { found, problems } = await read('2.5')
    expect(found).toEqual([])
    expect(problems[0]?.message).toContain('not “2.5”')
  })
})
