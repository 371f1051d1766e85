import { expect, it } from 'vitest'
import { TESTED_SYSTEMS } from '../testing/systems'
import { newLine } from './create'
import { fightFrom } from './muster'

it.each(TESTED_SYSTEMS)('numbers those whom the players see first, in $name', async (system) => {
  const campaign = await (await system.reader()).starter('Ambush')
  const { id: entry } = campaign.roster.find(({ sheet }) => sheet.kind !== 'boss')
  const lines = [
    newLine('hidden', { entry, count: '3', hidden: true }),
    newLine('late', { entry, count: '2', arrives: 2 }),
    newLine('seen', { entry, count: '2' }),
  ]
  const encounter = { ...campaign.missions[0].encounters[0], lines }
  const { units } = fightFrom(await system.catalog(), campaign, encounter, {
    campaign: '',
    seed: 1,
  })
  const numbers = (wanted) =>
    units.filter((unit) => unit.side === 'enemy' && wanted(unit)).map(({ copy }) => copy)

  expect(numbers(({ hidden, presence }) => !hidden && presence === 'present')).toEqual([1, 2])
  expect(numbers(({ presence }) => presence === 'waiting')).toEqual([3, 4])
  expect(numbers(({ hidden }) => hidden)).toEqual([5, 6, 7])
})
