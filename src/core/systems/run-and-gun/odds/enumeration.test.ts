/** The odds against every way that the dice can fall, each played by the table's own commands. */
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { chanceOf, highestValue } from '../../../dice/distribution'
import { at } from '../../../lookup'
import { everyWay } from '../../../testing/every-way'
import { BANDS } from '../bands'
import { fixedStrike } from '../fight/attack/plan'
import { EFFECT, giveCover, untilNextTurn } from '../fight/effects'
import type { Aim, Fight } from '../fight/schema'
import { currentHp, unitAt } from '../fight/units'
import { HOUSE_RULES } from '../rulings'
import { enemy, party } from '../testing'
import { attackOdds, briefOdds } from './attack-odds'
import { beforeDice, planned, playOut } from './testing'

const MOST_PATHS = 1500

const some = (...phrases: string[]) => fc.subarray(phrases, { maxLength: 2 })
const small = (min: number, max: number) => fc.integer({ min, max })

const mark = fc.record({
  body: fc.constantFrom(
    'Dodge 0',
    'Dodge 1+d2',
    'Dodge 2+d3',
    'Dodge 3',
    'Dodge d2, Close fighter',
    'Dodge 2, Fearless Charger',
    'Mobility None',
    'Drive 1+d2, Super Mobile, Large',
    'Drive 3, Crappy, Large',
    'Drive 1, Dodge d2, Tiny',
    'Dodge 1+d2, Form fitting',
  ),
  armor: fc.nat(6),
  hp: small(1, 7),
  cover: fc.constantFrom(0, 0, 1, 3),
  closing: fc.boolean(),
})

const scenario = (shooters: number, targets: number) =>
  fc.record({
    shooters: fc.constant(shooters),
    skill: small(1, shooters > 1 ? 2 : 3),
    talents: some('Accurate strike', 'Vicious Striker 2', 'Weapon Lover (Long Arm)'),
    combo: fc.nat(1),
    type: fc.constantFrom('Handgun', 'Long Arm', 'Heavy', 'Large Melee'),
    attackDie: small(1, shooters > 1 ? 2 : 4),
    payloadDie: small(1, shooters * targets > 1 ? 2 : 4),
    qualities: some(...'IHMR!ALDFT'),
    range: fc.constantFrom(...BANDS),
    movesAfter: fc.boolean(),
    firedBefore: fc.boolean(),
    volley: fc.constantFrom('one', 'concentrate', 'spread'),
    marks: fc.array(mark, { minLength: targets, maxLength: targets }),
    held: fc.array(
      fc.record({
        dice: small(1, 2),
        piercing: fc.boolean(),
        ignores: fc.nat(3),
        rolled: fc.boolean(),
      }),
      { maxLength: 2 },
    ),
    rules: fc.record(
      Object.fromEntries(
        (['closing', 'halving', 'negativeDefence'] as const).map((rule) => [
          rule,
          fc.constantFrom(...HOUSE_RULES[rule].readings.map(({ id }) => id)),
        ]),
      ),
    ),
  })

type Scenario = ReturnType<typeof scenario> extends fc.Arbitrary<infer S> ? S : never

/** With `hp`, every target has that much, so that damage taken is damage done. */
function setUp(one: Scenario, hp?: number): [Fight, Partial<Aim>] {
  const weapon = `${one.type}, Long ${one.attackDie}${one.qualities.join('')}/*/${one.payloadDie}`
  const shooter = [`Gun, Gd d${one.skill}, Bd d${one.skill + 1}`, ...one.talents, weapon].join(', ')
  const forces = [
    party(shooter, { count: one.shooters }),
    ...one.marks.map(({ body, armor, hp: own }) =>
      enemy(`Mark, ${body}, Armor ${armor}, HP ${hp ?? own}`, { group: 'Marks', range: one.range }),
    ),
    // Its turn is still to come, which keeps the round from ending.
    party('Friend, HP 5'),
    enemy(`Reserve, HP ${hp ?? 5}`, { range: 3 }),
  ]
  const fight = beforeDice(forces, one.rules)
  const first = unitAt(fight, 0)
  const targets = one.marks.map((_, index) => unitAt(fight, one.shooters + index))
  one.marks.forEach(({ cover, closing }, index) => {
    const target = at(targets, index)
    const ends = untilNextTurn(fight, target, 'turn-end')
    giveCover(fight, target, target, cover)
    if (closing) target.effects.push({ kind: EFFECT.closing, value: 0, source: target.id, ends })
  })
  // Only the first of a squad has these, so that a volley's shots differ.
  const ends = { at: 'round-end', unit: 0, round: 1 } as const
  first.effects.push({ kind: EFFECT.combo, value: one.combo, source: 0, ends })
  if (one.firedBefore) at(first.weapons, 0).firedIn = 1
  for (const { dice, rolled, ...armor } of one.held) {
    const strike = fixedStrike(
      { attacker: 0, weapon: 'Held', die: 2, ...armor },
      at(targets, 0),
      dice,
    )
    if (rolled) Object.assign(strike, { payload: dice + 1, friendPoints: 1 })
    fight.setAside.push({ kind: 'held', due: 1, strike })
  }
  const { volley, movesAfter } = one
  const weaponChoice = { mounted: false, slot: 0 }
  return [fight, { weapon: weaponChoice, targets: targets.map(({ id }) => id), volley, movesAfter }]
}

function expectExact(one: Scenario): void {
  const [tough, aim] = setUp(one, 1000)
  const ways = []
  for (const way of everyWay((dice) => playOut(tough, aim, dice)))
    fc.pre(ways.push(way) <= MOST_PATHS)
  const [fight] = setUp(one)
  const before = JSON.stringify(fight)
  const brief = briefOdds(fight, planned(fight, aim))
  const exact = attackOdds(fight, planned(fight, aim))
  expect(JSON.stringify(fight)).toBe(before)
  expect(exact.length).toBeGreaterThan(0)

  exact.forEach(({ target, damage, ...whole }, index) => {
    const mean = (figure: (damage: number, hit: boolean) => number | boolean) =>
      ways.reduce(
        (sum, [{ fight: after, hit }, chance]) =>
          sum + chance * Number(figure(unitAt(after, target).damage, hit.has(target))),
        0,
      )
    for (let amount = 0; amount <= highestValue(damage) + 1; amount++)
      expect(chanceOf(damage, amount)).toBeCloseTo(
        mean((done) => done === amount),
        9,
      )
    const hp = currentHp(fight, unitAt(fight, target))
    for (const figures of [whole, at(brief, index)]) {
      expect(figures.hitChance).toBeCloseTo(
        mean((_, hit) => hit),
        9,
      )
      expect(figures.harmChance).toBeCloseTo(
        mean((done) => done > 0),
        9,
      )
      expect(figures.meanDamage).toBeCloseTo(
        mean((done) => done),
        9,
      )
      expect(figures.dropChance).toBeCloseTo(
        mean((done) => done >= hp),
        9,
      )
    }
  })
}

it.each([
  ['one shot at one target', 1, 1, 80],
  ['one shot at two targets', 1, 2, 30],
  ['a volley at one target', 2, 1, 30],
  ['a volley of three', 3, 1, 15],
  ['a volley at two targets', 2, 2, 15],
])(
  'matches enumeration for %s',
  (_, shooters, targets, numRuns) => {
    fc.assert(fc.property(scenario(shooters, targets), expectExact), {
      seed: 5,
      numRuns,
      endOnFailure: true,
    })
  },
  60_000,
)
