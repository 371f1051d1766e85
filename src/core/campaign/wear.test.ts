import { describe, expect, it } from 'vitest'
import { readTerrain } from '../fight/battlefield/terrain'
import { perform } from '../fight/engine'
import { systemById } from '../systems/registry'
import { refreshParty, settle } from './carry'
import { fightFrom } from './muster'
import { standing, withGauge } from './wear'

/** The starter campaign after a fight in which these commands befell the party. */
async function after(id: string, ...commands: unknown[]) {
  const system = systemById(id)
  const [catalog, { engine }] = [await system.catalog(), await system.tracker()]
  const campaign = await (await system.reader()).starter('Test')
  const begin = () =>
    fightFrom(catalog, campaign, campaign.missions[0].encounters[0], { campaign: '', seed: 1 })
  const open = commands.reduce((fight, command) => perform(engine, fight, command).fight, begin())
  const file = (ended, stamp) =>
    settle(catalog, campaign, { ...open, ended }, { id: 'f', stamp, at: 0 })
  file('enemy', 'ended')
  ;(await system.schemas()).campaign.parse(campaign)
  const states = () =>
    campaign.party.slice(0, 2).map((one) => standing(catalog, campaign, one).state)
  return { catalog, campaign, begin, states, reopen: () => file(null, 'reopened') }
}

const set = (unit: number, to: object) => ({ type: 'set', unit, what: 'set', to })
const drop = (unit: number) => ({ type: 'setGauge', unit, gauge: 0, value: 0 })

describe.each([
  ['d100', { dead: true, strength: 0 }],
  ['tarafore', { wound: 4 }],
])('in %s, the dead', (id, dead) => {
  const fought = () => after(id, set(0, dead), drop(1))

  it('are told from those who are only out, at home and in the next fight', async () => {
    const { campaign, begin, states } = await fought()
    expect(states()).toEqual(['Dead', 'Out'])
    expect(campaign.recaps[0].rows.slice(0, 2).map(({ cells }) => cells.at(-1))).toEqual([
      'Dead',
      'Out',
    ])
    const [first, second] = begin().units
    expect(first).toMatchObject(dead)
    expect(second).not.toMatchObject(dead)
  })

  it('stay dead when the party is refreshed', async () => {
    const { catalog, campaign, states } = await fought()
    refreshParty(catalog, campaign)
    expect(states()).toEqual(['Dead', ''])
  })

  it('live again when the fight is reopened', async () => {
    const { states, reopen } = await fought()
    reopen()
    expect(states()).toEqual(['', ''])
  })

  it('are raised by the first gauge, and by no other', async () => {
    const { catalog, campaign } = await fought()
    const stateWith = (gauge: number) =>
      standing(catalog, campaign, withGauge(catalog, campaign, campaign.party[0], gauge, 1)).state
    expect([stateWith(0), stateWith(1)]).toEqual(['', 'Dead'])
  })
})

it('ends the health track of Brave Young Boys in death, and the Western’s only in being out', async () => {
  expect((await after('brave-young-boys', drop(0))).states()).toEqual(['Dead', ''])
  expect((await after('western', drop(0))).states()).toEqual(['Out', ''])
})

it.each([
  ['Water trough, +3 cover', 'Water trough', 3],
  ['Water trough, +3 cover, +1 cover', 'Water trough', 1],
  ['Car (light), cover: 2, +1 concealment', 'Car (light), +1 concealment', 2],
  ['Open street', 'Open street', 0],
])('keeps the cover of “%s” out of its name', (text, name, cover) => {
  expect(readTerrain(text)).toEqual({ name, cover })
})
