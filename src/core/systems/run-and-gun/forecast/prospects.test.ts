import { expect, it } from 'vitest'
import { playTrial } from '../../../forecast/trial'
import { BANDS } from '../bands'
import type { Fight } from '../fight/schema'
import { canAct, isTargetable } from '../fight/units'
import { forecaster } from './forecaster'
import { Kits } from './kit'
import { prospectOf, Prospects } from './prospects'
import { randomFight } from './testing'

it('remembers a prospect only for as long as the rules would give the same', () => {
  let compared = 0
  for (let seed = 0; seed < 60; seed++) {
    const start = randomFight(seed)
    const [kits, prospects] = [new Kits(start), new Prospects(start)]
    const differ = new Set<string>()

    function compare(fight: Fight): void {
      for (const unit of fight.units.filter((one) => canAct(fight, one))) {
        const targets = fight.units.filter((one) => one.side !== unit.side)
        for (const target of targets.filter((one) => isTargetable(fight, one))) {
          for (const arm of kits.of(fight, unit).arms) {
            const range = BANDS[compared++ % BANDS.length] ?? 0
            const kept = prospects.of(fight, unit, arm, target, range)
            const fresh = prospectOf(fight, unit, arm, target, range)
            if (kept.chance !== fresh.chance || kept.damage !== fresh.damage)
              differ.add(`${unit.id} at ${target.id} in round ${fight.round}`)
          }
        }
      }
    }

    const run: typeof forecaster.run = (fight, command, table) => {
      forecaster.run(fight, command, table)
      if (fight.pending.length === 0 && fight.round <= 6) compare(fight)
    }
    playTrial({ run }, forecaster.study(start, { party: 'focus', enemy: 'spread' }), 1, seed)
    expect.soft([...differ], `random fight ${seed}`).toEqual([])
  }
  expect(compared).toBeGreaterThan(10_000)
})
