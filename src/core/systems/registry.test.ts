import { expect, it } from 'vitest'
import { flintlock } from './flintlock'
import { addSystem, knownSystems, systemById, SYSTEMS } from './registry'

it('finds a system that is added at run time, without listing it among the app’s games', () => {
  addSystem(flintlock)
  addSystem(flintlock)
  expect(systemById('flintlock')).toBe(flintlock)
  expect(knownSystems()).toEqual([...SYSTEMS, flintlock])
  expect(SYSTEMS).not.toContain(flintlock)
})

it('refuses to let an added system take the place of one of the app’s games', () => {
  expect(() => addSystem({ ...flintlock, id: 'western' })).toThrow('has the id “western”')
})
