import { expect, it } from 'vitest'
import type { Fight } from '../fight/schema'
import { TESTED_SYSTEMS } from '../testing/systems'
import { loadForecaster } from './forecaster'
import { rewindableCopy } from './rewind'
import { playTrial } from './trial'

it('undoes every kind of change, and leaves the original alone', () => {
  const original = { round: 1, ranges: { 2: 5 }, aim: { at: 1, with: 2 }, rows: [[1], [{ hp: 3 }]] }
  const text = JSON.stringify(original)
  const rewind = rewindableCopy(original as unknown as Fight) as unknown as () => typeof original
  for (let trial = 0; trial < 3; trial++) {
    const fight = rewind()
    expect(JSON.stringify(fight)).toBe(text)
    fight.round = 9
    Object.assign(fight.ranges, { 1: 7, 2: 8 })
    Reflect.deleteProperty(fight.aim, 'at')
    Object.assign(fight.rows[1]?.pop() ?? {}, { hp: 0 })
    fight.rows.reverse().push([4])
  }
  expect(JSON.stringify(original)).toBe(text)
})

it('shares constant fields with the original at any depth, and puts back one that is replaced', () => {
  const original = { units: [{ stats: { hp: 3 }, items: [1] }] }
  const rewind = rewindableCopy(original as unknown as Fight, ['stats'])
  const [unit] = rewind().units
  expect(unit).toEqual(original.units[0])
  expect(unit).not.toBe(original.units[0])
  Object.assign(unit ?? {}, { stats: { hp: 0 } })
  expect(Reflect.get(rewind().units[0] ?? {}, 'stats')).toBe(original.units[0]?.stats)
})

it.each(TESTED_SYSTEMS)(
  'the rules of $name change no field that is called constant',
  async (system) => {
    const forecaster = await loadForecaster(system)
    const study = forecaster.study(forecaster.sample(), { party: 'focus', enemy: 'careless' })
    for (let trial = 0; trial < 20; trial++) playTrial(forecaster, study, 1, trial)
    expect(study.rewind()).toEqual(forecaster.sample())
  },
)
