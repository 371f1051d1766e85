import { describe, expect, it } from 'vitest'
import type { RuleSystem } from '../definition/system'
import { perform } from '../fight/engine'
import { undone } from '../history/patches'
import { at } from '../lookup'
import { TESTED_SYSTEMS } from '../testing/systems'
import { settle } from './carry'
import { joinCommand, latecomers } from './latecomers'
import { fightFrom } from './muster'
import { place } from './prep'
import { afterFight, standing, withGauge } from './wear'

/** The starter's first fight in round 1, without the first of the party, who has `left` of their first gauge. */
async function withoutTheFirst(system: RuleSystem, left: number) {
  const [catalog, { engine, nextRound }] = await Promise.all([system.catalog(), system.tracker()])
  const campaign = structuredClone(await (await system.reader()).starter('Late'))
  const member = at(campaign.party, 0)
  Object.assign(member, withGauge(catalog, campaign, member, 0, left))
  const encounter = at(at(campaign.missions, 0).encounters, 0)
  place(encounter, member.id, { absent: true })
  const prepared = fightFrom(catalog, campaign, encounter, { campaign: 'late', seed: 1 })
  const { fight } = perform(engine, prepared, nextRound)
  const join = (to = fight) => perform(engine, to, joinCommand(catalog, campaign, to, member.id))
  return { catalog, campaign, member, fight, join }
}

describe.each(TESTED_SYSTEMS)('a latecomer in $name', (system) => {
  it('joins as they stand, once, in a step that can be saved and undone', async () => {
    const { catalog, campaign, member, fight, join } = await withoutTheFirst(system, 1)
    expect(latecomers(campaign, fight)).toEqual([member])
    const joined = join()
    const inFight = afterFight(catalog, joined.fight, member.id, member.sheet)
    expect(inFight && standing(catalog, campaign, inFight).gauges[0]?.value).toBe(1)
    expect((await system.schemas()).fight.safeParse(joined.fight).error).toBeUndefined()
    expect(() => join(joined.fight)).toThrow('in this fight already')
    expect(undone(joined.fight, [joined.step])).toEqual(fight)
  })

  it('has their results carried over, and old wounds counted once', async () => {
    const { catalog, campaign, member, join } = await withoutTheFirst(system, 1)
    settle(catalog, campaign, { ...join().fight, ended: 'party' }, { id: 'a', stamp: '', at: 0 })
    expect(at(campaign.recaps, 0).members?.map((one) => one.member)).toContain(member.id)
    expect(standing(catalog, campaign, member).gauges[0]?.value).toBe(1)
  })

  it('cannot join while out of action', async () => {
    const { join } = await withoutTheFirst(system, 0)
    expect(join).toThrow(/ is (down|out)\. /)
  })
})
