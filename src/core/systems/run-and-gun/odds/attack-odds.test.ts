import { expect, it } from 'vitest'
import type { Attack } from '../fight/schema'
import { enemy, party, Scene } from '../testing'
import { attackOdds, quickOdds } from './attack-odds'
import { planned } from './testing'

const attackIn = ({ fight }: Scene) => [fight, planned(fight)] as const

const duel = (attacker: string, target: string, count = 1) =>
  new Scene([enemy(`Gun, ${attacker}`, { count }), party(`Mark, ${target}`)])

it.each([
  ['Gd d4, Long Arm, Medium 10/*/6', 'Dodge d4, Armor 2', 17.494791666666668],
  ['Gd d8, Long Arm, Medium 12/*/10', 'Dodge 2+d6, Armor 5', 27.23787239583333],
  ['Gd d20, Long Arm, Medium 20/*/20', 'Dodge 0, Armor 10', 210.50089374272173],
])('gives the mean of %s against %s', (attacker, target, mean) => {
  const attack = attackIn(duel(attacker, `${target}, HP 20`))
  expect(attackOdds(...attack)[0]?.meanDamage).toBeCloseTo(mean, 10)
  expect(quickOdds(...attack)?.[0]?.meanDamage).toBeCloseTo(mean, 10)
})

it('gives exactly nothing where a d4 + d4 meets defence 8', () => {
  const attack = attackIn(duel('Handgun, Medium 4/*/4', 'Dodge 8, HP 20', 8))
  expect(quickOdds(...attack)).toEqual([
    { target: 8, hitChance: 0, harmChance: 0, meanDamage: 0, dropChance: 0 },
  ])
})

it('reads this round’s die as it lies', () => {
  const scene = duel('Handgun, Medium 4/*/4', 'Dodge 1+d6, HP 20')
  scene.do({ type: 'nextRound' }).do({ type: 'dodgeDie', total: 6 })
  expect(quickOdds(...attackIn(scene))?.[0]?.hitChance).toBeCloseTo(1 / 16, 12)
})

it('shares one dodge die among a volley', () => {
  // Each shot makes 2, and so hits only when the d2 shows 1: all do, or none.
  const attack = attackIn(duel('Gd d1, Handgun, Medium 1/*/1', 'Dodge d2, HP 3', 3))
  expect(attackOdds(...attack)[0]?.damage).toEqual({
    min: 0,
    chances: Float64Array.of(0.5, 0, 0, 0.5),
  })
})

it('answers for a volley of 500 between two frames', () => {
  const attack = attackIn(duel('Handgun, Medium 4/*/4', 'Dodge 7, Armor 3, HP 1', 500))
  // A shot does its one point with three fours in a row.
  const [odds] = quickOdds(...attack) ?? []
  expect(odds?.meanDamage).toBeCloseTo(500 / 64, 9)
  expect(odds?.dropChance).toBeCloseTo(1 - (63 / 64) ** 500, 12)
})

it('declines huge dice on a screen, and refuses them elsewhere', () => {
  const attack = attackIn(duel('Gd d1000000, Handgun, Medium 1000000/*/1000000', 'HP 1000000'))
  expect(quickOdds(...attack)).toBeUndefined()
  expect(() => attackOdds(...attack)).toThrow('at most 10,000 dice')
})

it('follows an open attack as its dice come in', () => {
  const scene = duel('Handgun, Medium 4/*/6', 'Dodge 3, Armor 1, HP 10')
  scene.do({ type: 'nextRound' }).do({ type: 'attack', unit: 0, total: 5 })
  const open = () => quickOdds(scene.fight, scene.fight.pending.at(-1) as Attack)?.[0]
  expect(open()?.hitChance).toBe(1)
  expect(open()?.meanDamage).toBeCloseTo(7 - 1, 12)
  expect(open()?.dropChance).toBeCloseTo(3 / 36, 12)
  scene.do({ type: 'payload', total: 12 })
  expect(open()).toMatchObject({ meanDamage: 11, dropChance: 1 })
})
