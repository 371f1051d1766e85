import { expect, it } from 'vitest'
import { playTrial } from '../../../forecast/trial'
import { at } from '../../../lookup'
import { BANDS, INTIMATE, MEDIUM } from '../bands'
import type { Fight } from '../fight/schema'
import { canAct, isTargetable, unitAt } from '../fight/units'
import { enemy, party, Scene } from '../testing'
import { expectFrom, Expectations } from './expectations'
import { Loadouts } from './loadouts'
import { randomFight } from './testing'
import { runAndGun } from '..'

const forecaster = await runAndGun.forecaster()

it('remembers an expectation only for as long as the rules would give the same', () => {
  let compared = 0
  for (let seed = 0; seed < 60; seed++) {
    const start = randomFight(seed)
    const [loadouts, expectations] = [new Loadouts(), new Expectations()]
    const differ = new Set<string>()

    function compare(fight: Fight): void {
      for (const unit of fight.units.filter((one) => canAct(fight, one))) {
        const targets = fight.units.filter((one) => one.side !== unit.side)
        for (const target of targets.filter((one) => isTargetable(fight, one))) {
          for (const arm of loadouts.get(fight, unit).arms) {
            const range = BANDS[compared++ % BANDS.length] ?? 0
            const kept = expectations.get(fight, unit, arm, target, range)
            const fresh = expectFrom(fight, unit, arm, target, range)
            if (kept.chance !== fresh.chance || kept.damage !== fresh.damage)
              differ.add(`${unit.id} at ${target.id} in round ${fight.round}`)
          }
        }
      }
    }

    const run: typeof forecaster.run = (fight, command, ctx) => {
      forecaster.run(fight, command, ctx)
      if (fight.pending.length === 0 && fight.round <= 6) compare(fight)
    }
    playTrial({ run }, forecaster.study(start, { party: 'focus', enemy: 'spread' }), 1, seed)
    expect.soft([...differ], `random fight ${seed}`).toEqual([])
  }
  expect(compared).toBeGreaterThan(10_000)
})

it('counts a weapon’s size at the range that its bearer would close in to', () => {
  const maul = 'Bd d4, Maul: Large Melee, Intimate 4/*/6'
  const { fight } = new Scene([party(`Ana, ${maul}`), enemy('Foe, Dodge 0', { range: MEDIUM })])
  const [ana, foe] = [unitAt(fight, 0), unitAt(fight, 1)]
  const arm = at(new Loadouts().get(fight, ana).arms, 0)
  // With −2, only two ones on d4 + d4 miss.
  expect(expectFrom(fight, ana, arm, foe, INTIMATE).chance).toBe(15 / 16)
})
