import { describe, expect, it } from 'vitest'
import { checkTerrain, readTerrain } from '../fight/battlefield/terrain'
import { DEFAULT_SYSTEM } from '../systems/registry'
import { starterBox } from './box/testing'
import { newEncounter, newMission } from './create'
import { buildLineup, fightFrom } from './muster'
import { inheritPosition, place, setGround, setRange, unarmedEnemies } from './prep'
import { deleteEntries } from './uses'

const { catalog, campaign, sound } = await starterBox(DEFAULT_SYSTEM)
const encounterWith = (text: string) => ({
  ...newEncounter('e', 'Test'),
  lines: sound(text).map(({ fields }) => fields),
})

describe('a group of the party’s', () => {
  const scout = campaign.party.find(({ sheet }) => sheet.name === 'Ines Farthing')?.id ?? ''
  function movedTo(group: string) {
    const encounter = encounterWith('sentry long')
    place(encounter, scout, { group: 'Roof' })
    setRange(encounter, ['0'], 'Roof', 'close')
    setGround(encounter, 'Roof', { name: 'Chimneys', cover: 4 })
    inheritPosition(encounter, 'Roof', group, ['Party', 'Roof'])
    place(encounter, scout, { group })
    const { groups } = fightFrom(catalog, campaign, encounter, { campaign: '', seed: 1 })
    const { rows, columns } = catalog.field(campaign, buildLineup(campaign, encounter))
    return rows.map((name, row) => [
      name,
      columns[0]?.ranges[row],
      groups.find((one) => one.name === name)?.terrain.cover,
    ])
  }

  it.each(['Tower', 'ROOF'])('keeps its ranges and terrain when it is renamed %s', (name) => {
    expect(movedTo(name)).toContainEqual([name, 'close', 4])
  })

  it('is not changed by someone who joins it', () => {
    expect(movedTo('')).toEqual([['Party', 'long', 2]])
  })
})

it('finds the unarmed among the enemy only', () => {
  const encounter = encounterWith('4 villagers, sentry, Bob protected, Zed ally, 2 villagers long')
  expect(unarmedEnemies(catalog, campaign, encounter)).toEqual(['Villager'])
})

it('keeps a variant’s changes when its entry is deleted', () => {
  const encounters = [encounterWith('marksman (HP 90)')]
  const draft = structuredClone({
    ...campaign,
    missions: [{ ...newMission('m', 'M'), encounters }],
  })
  deleteEntries(draft, ['starter-marksman'])
  expect(draft.missions[0]?.encounters[0]?.lines).toMatchObject([
    { entry: '', sheet: { listed: { hp: 90 } } },
  ])
})

describe('typed terrain', () => {
  it.each([
    ['Wall, 3 cover', 'Wall', 3],
    ['Wall 3 cover', 'Wall', 3],
    ['Rubble +3', 'Rubble', 3],
    ['Rubble+3.', 'Rubble', 3],
    ['Rubble (+3)', 'Rubble', 3],
    ['Rubble (3)', 'Rubble', 3],
    ['Rubble, 3', 'Rubble', 3],
    ['Rubble: 0', 'Rubble', 0],
    ['Rubble - 3 cover', 'Rubble', 3],
    ['Rubble, cover = +4', 'Rubble', 4],
    ['4', '', 4],
    ['Hill 203, +1 cover', 'Hill 203', 1],
    ['Wrecked T-34, +1 cover', 'Wrecked T-34', 1],
    ['Hedge, +3 concealment', 'Hedge, +3 concealment', 2],
    ['Woods', 'Woods', 2],
  ])('reads %s', (text, name, cover) => {
    checkTerrain(text)
    expect(readTerrain(text, 2)).toEqual({ name, cover })
  })

  it.each(['Mud, -1 cover', 'Mud −1', 'Mud, cover -1'])(
    'takes %s for no cover, and says so',
    (text) => {
      expect(checkTerrain(text)).toContain('less than none')
      expect(readTerrain(text, 2)).toEqual({ name: 'Mud', cover: 0 })
    },
  )

  it.each(['Wall 3', 'Wall, 3 covr', 'Wall, heavy cover', 'Wall, 2.5 cover', 'Wall, three cover'])(
    'refuses %s, whose cover is not clear',
    (text) => expect(() => checkTerrain(text)).toThrow('is not clear'),
  )
})
