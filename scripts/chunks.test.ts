import { expect, it } from 'vitest'
import { systemName } from './chunks'

it.each(['/home/gm/systems/games', 'C:/Users/Ирина/src/core/systems/my games (old)'])(
  'names a tracker’s rule system in a clone at %s',
  (clone) => {
    const systems = `${clone}/src/core/systems/`
    expect(systemName(`${systems}d100/view/tracker.ts`, systems)).toBe('d100')
  },
)

it.each(['/app/src/core/fight/tracker.ts', '/app/src/core/systems/tracker.ts'])(
  'fails the build rather than guess a system for %s',
  (id) => {
    expect(() => systemName(id, '/app/src/core/systems/')).toThrow('not in a rule system')
  },
)
