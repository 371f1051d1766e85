/** Fights that no one chose, for tests and benchmarks. */
import { SeededDice, seedState } from '../../../dice/dice'
import type { Side } from '../../../fight/schema'
import { at } from '../../../lookup'
import { BANDS } from '../bands'
import { createFight } from '../fight/create'
import type { Fight } from '../fight/schema'
import type { Force } from '../fight/spawn'
import { readStatLine } from '../sheet/testing'
import { randomRules } from '../testing'

const TALENTS = [
  'Accurate strike 2',
  'Bodyguard 2',
  'Close fighter',
  'Combo Killer',
  'Fearless Charger 2',
  'Spray Master 2',
  'Tactical Mover 2',
  'Vehicle Maintainer',
  'Vicious Striker 2',
]
const FLIGHTS = [
  'Strafe Length 3, Strike round 2',
  'Strafe Length 1, Strike round 1',
  'Hover Length 2, Strike round 1 Every',
  'Hover Length 3, Strike round 2 Every Other',
]

/** A fight with a bit of everything: vehicles, crews, flyers, drops, bosses, waves and house rules. */
export function randomFight(seed: number): Fight {
  const dice = new SeededDice(seedState(seed))
  const roll = (sides: number) => dice.roll(1, sides)
  const one = <T>(list: readonly T[]) => at(list, roll(list.length) - 1)
  const maybe = (text: string, odds = 3) => (roll(odds) === 1 ? text : '')
  const die = () => one([4, 6, 8, 10, 12])
  const profile = (...parts: string[]) => readStatLine(parts.filter(Boolean).join(', ')).profile

  const weapon = () =>
    roll(5) === 1
      ? `Blade: Melee, Intimate ${die()}M/*/${die()}`
      : `Gun: ${one(['Handgun', 'Long Arm', 'Heavy'])}, ${one(['Close', 'Medium', 'Medium', 'Long'])} ` +
        `${die()}${maybe(one([...'IHR!']), 2)}/*/${die()}${maybe(one([...'ALDFT']), 2)}${maybe(`, Ammo ${roll(4)}`)}`
  const person = (name: string) => {
    const hero = profile(
      `${name}, Rookie, Rank ${one([15, 20])}, Gd d${die()}, Dodge ${roll(4)}${maybe('+d6', 2)}`,
      `Drive 3+d4, Armor ${roll(9) - 1}, HP ${20 * roll(4)}, BP ${roll(3) - 1}, FP ${roll(3) - 1}`,
      one(TALENTS),
      weapon(),
      maybe(weapon(), 2),
      maybe(one(FLIGHTS), 12),
    )
    if (hero.kind === 'character' && roll(4) === 1) {
      hero.items.push({ kind: 'item', name: 'Dressing', use: 'healing', heals: '4d6' })
      hero.items.push({ kind: 'item', name: 'Tin', use: 'ammo', rounds: null })
    }
    return hero
  }
  const hull = () =>
    `Armor ${roll(12)}, HP ${20 * roll(4)}, ${one(['Tiny', 'Medium', 'Large', 'Massive'])}, ${weapon()}`
  const vehicle = () =>
    profile(
      `Rig, Rank 15, Gd d${die()}, Drive 3, ${one(['Mobility None', 'Crappy', 'Mobile', 'Super Mobile'])}`,
      one(['Stable', 'Deathtrap', 'Quick Escape']),
      maybe('Open'),
      maybe(one(FLIGHTS)),
      hull(),
    )
  const boss = () =>
    profile(
      `Hulk, Fails with ${one(['Core', 'any 2', 'all'])}, Rank 45, Gd d8, Drive 4, Crappy, Stable` +
        ['Core', 'Gun', 'Arm'].map((name) => `\nSection ${name}, ${hull()}`).join(''),
    )

  const force = (side: Side): Force => {
    const extras: Omit<Force, 'sheet'> = {
      side,
      ...(roll(2) === 1 && { range: one(BANDS) }),
      ...(roll(6) === 1 && { arrives: one([2, 3, 40, 'on call'] as const) }),
      ...(roll(5) === 1 && { group: one(['Left', 'Right']) }),
      hidden: side === 'enemy' && roll(8) === 1,
    }
    const kind = roll(side === 'party' ? 8 : 12)
    if (kind <= 5) return { ...extras, sheet: person('Hero') }
    if (kind === 12) return { ...extras, sheet: boss() }
    if (kind >= 8) {
      const mook = profile('Mook, Rank 1, Dodge 1', weapon(), maybe(`Drop Speed ${roll(3) - 1}`))
      return { ...extras, sheet: mook, count: 1 + roll(9) }
    }
    const seats = (['driver', 'gunner', 'passenger'] as const).filter(() => roll(2) === 1)
    const crew = seats.map((seat) => ({ seat, sheet: person('Hand') }))
    return { ...extras, sheet: vehicle(), crew }
  }

  const forces = (['party', 'enemy'] as const).flatMap((side): Force[] => [
    { side, sheet: person('Chief') },
    ...Array.from({ length: roll(4) }, () => force(side)),
  ])
  if (roll(8) === 1) forces.push({ side: 'party', sheet: profile('Envoy, HP 20'), protected: true })
  return createFight({ name: 'Random', campaign: '', seed, forces, rules: randomRules(dice) })
}
