import { describe, expect, it } from 'vitest'
import { Gm } from '../../testing/gm'
import { TESTED_SYSTEMS } from '../../testing/systems'

describe.each(TESTED_SYSTEMS)('the forms of $name', async (system) => {
  const tracker = await system.tracker()

  it('add as many as the line counts, whatever the field says', () => {
    expect(new Gm(tracker).add('3 Raider', { count: 5 })).toHaveLength(3)
    expect(() => new Gm(tracker).add('Raider', { count: 0 })).toThrow('Add at least one.')
  })

  it('put a protected target on the party’s side', () => {
    const gm = new Gm(tracker)
    const [envoy] = gm.add('Envoy', { side: 'protected' })
    expect(gm.fight.units[envoy]).toMatchObject({ side: 'party', protected: true })
  })

  it('change what is typed and nothing else, and refuse an empty name', () => {
    const gm = new Gm(tracker)
    const [raider] = gm.add('Raider', { hidden: true })
    gm.take('Edit or rename', raider, { notes: 'Limps' })
    expect(gm.fight.units[raider]).toMatchObject({ name: 'Raider', notes: 'Limps', hidden: true })
    expect(() => gm.take('Edit or rename', raider, { name: ' ' })).toThrow('It needs a name.')
  })
})
