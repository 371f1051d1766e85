import { describe, expect, it } from 'vitest'
import { unitLabel } from '../../../fight/combatants'
import { playTrial } from '../../../forecast/trial'
import { CLOSE, INTIMATE, LONG } from '../bands'
import { IMPROVISED } from '../fight/attack/arms'
import type { Command, CommandOf } from '../fight/commands'
import type { Force } from '../fight/spawn'
import { enemy, party, Scene } from '../testing'
import { runAndGun } from '..'

const forecaster = await runAndGun.forecaster()

const RIFLE = 'Rifle: Long Arm, Medium 8/*/6'
const ACE = `Ace, Rank 50, Gd d10, HP 500, BP 0, FP 0`
const POST = 'Post, Rank 1, HP 500, Stick: Melee, Intimate 4/*/4'

/** The commands of one trial, and the names in them. */
function play(forces: Force[], policy = 'focus', trial = 0) {
  const start = new Scene(forces).fight
  const commands: Command[] = []
  const study = forecaster.study(start, { party: policy, enemy: policy })
  const result = playTrial(forecaster, study, 1, trial, { commands })
  const name = (id = -1) => (start.units[id] ? unitLabel(start.units[id]) : '')
  const by = (label: string) => commands.filter((one) => 'unit' in one && name(one.unit) === label)
  const attacksBy = (label: string) =>
    by(label).filter((one): one is CommandOf<'attack'> => one.type === 'attack')
  return { ...result, commands, types: commands.map(({ type }) => type), by, attacksBy, name }
}

const trials = Array.from({ length: 30 }, (_, trial) => trial)

describe('choosing a target', () => {
  const forces = [
    party(`${ACE}, ${RIFLE}`),
    enemy('Clerk, Rank 1, HP 30, Pistol: Handgun, Medium 4/*/4'),
    enemy('Killer, Rank 1, Gd d12, HP 30, Cannon: Heavy, Medium 12/*/12'),
  ]
  const firstTargets = (policy: string) =>
    new Set(
      trials.map((trial) => {
        const { attacksBy, name } = play(forces, policy, trial)
        return name(attacksBy('Ace')[0]?.targets?.[0])
      }),
    )

  it('focus fire goes for the most dangerous', () => {
    expect(firstTargets('focus')).toEqual(new Set(['Killer']))
  })

  it('spread fire goes for anyone', () => {
    expect(firstTargets('spread')).toEqual(new Set(['Clerk', 'Killer']))
  })

  it('goes for the core of a boss that fails with it', () => {
    const section = (name: string) => `\nSection ${name}, HP 40, Gun: Heavy, Medium 6/*/6`
    const boss = enemy(
      `Hulk, Fails with Core, Rank 1${['Arm', 'Core', 'Leg'].map(section).join('')}`,
    )
    const { attacksBy, name } = play([party(`${ACE}, ${RIFLE}`), boss])
    expect(name(attacksBy('Ace')[0]?.targets?.[0])).toBe('Core')
  })
})

describe('choosing a weapon', () => {
  const arms = `${ACE}, Spray: Long Arm, Medium 8R/*/6, Drill: Long Arm, Medium 8/*/6A`

  it('sprays mooks', () => {
    const [attack] = play([party(arms), enemy('Mook, Rank 1', { count: 6 })]).attacksBy('Ace')
    expect([attack?.weapon?.slot, attack?.targets?.length]).toEqual([0, 2])
  })

  it('pierces armor', () => {
    const [attack] = play([party(arms), enemy(`${POST}, Armor 30`)]).attacksBy('Ace')
    expect(attack?.weapon?.slot).toBe(1)
  })

  it('punches when a heavy gun is no use at Intimate range', () => {
    const ace = party(`Ace, Rank 50, Bd d12, HP 500, Big: Heavy, Long 4/*/4`)
    const [attack] = play([ace, enemy(POST, { range: INTIMATE })]).attacksBy('Ace')
    expect(attack?.weapon?.slot).toBe(IMPROVISED)
  })

  it('changes weapons when one runs dry', () => {
    const ace = party(`${ACE}, Big: Long Arm, Medium 12/*/12, Ammo 2, Small: Handgun, Medium 6/*/6`)
    const slots = play([ace, enemy(POST)])
      .attacksBy('Ace')
      .map(({ weapon }) => weapon?.slot)
    expect(slots.slice(0, 4)).toEqual([0, 0, 1, 1])
  })
})

describe('moving', () => {
  it('closes in until a blade reaches', () => {
    const { by } = play([
      party(`${ACE}, Blade: Melee, Intimate 8/*/8`),
      enemy('Pillbox, Mobility None, HP 500, Gun: Heavy, Long 4/*/4', { range: LONG }),
    ])
    expect(
      by('Ace')
        .slice(0, 4)
        .map(({ type }) => type),
    ).toEqual([...['closeIn', 'closeIn', 'closeIn'], 'attack'])
  })

  it('flies a strafe, and strikes only on its strike round', () => {
    const flyer = 'Wasp, HP 500, Strafe Length 3, Strike round 2, Gun: Heavy, Close 6/*/4'
    const moves = play([party(POST), enemy(flyer)])
      .by('Wasp')
      .map(({ type }) => type)
    expect(moves.slice(0, 8)).toEqual([
      'fly',
      'fly',
      'attack',
      'fly',
      'fly',
      'fly',
      'attack',
      'fly',
    ])
  })

  it('takes cover from a flyer that it cannot reach', () => {
    const flyer = 'Wasp, HP 500, Strafe Length 3, Strike round 2, Gun: Heavy, Long 6/*/4'
    expect(play([party(POST), enemy(flyer)]).by('Post')[0]?.type).toBe('takeCover')
  })

  it('takes the wheel of an idle vehicle', () => {
    const tank = party('Tank, Mobile, HP 100, Gun: Heavy, Long 10/*/10')
    expect(play([party(ACE), tank, enemy(POST)]).by('Ace')[0]?.type).toBe('mount')
  })
})

describe('teamwork', () => {
  const mooks = enemy('Mook, Rank 5, Gun: Long Arm, Medium 4/*/4', { count: 8, range: CLOSE })

  it.each([
    ['focus', 'concentrate'],
    ['spread', 'concentrate'],
    ['careless', 'spread'],
  ])('under %s, a squad that faces thick armor chooses to %s', (policy, volley) => {
    const { attacksBy } = play([party(`${POST}, Armor 20`), mooks], policy)
    expect(attacksBy('Mook 1')[0]?.volley).toBe(volley)
  })

  const friends = [
    party('Frail, Rank 1, HP 5, BP 0, FP 0, Cannon: Heavy, Medium 12/*/12'),
    party(`Medic, Rank 1, HP 900, BP 0, FP 3`),
    enemy(`Brute, Rank 9, Gd d12, HP 900, BP 0, FP 0, ${RIFLE}`),
  ]

  it('spends FP to get an ally up, who still counts as having gone down', () => {
    const { types, outcome } = play(friends)
    expect(types.filter((type) => type === 'friendHeal')).toHaveLength(3)
    // Frail is dropped from 5 HP four times, and Medic spends 3 points.
    expect([outcome.figures[0], outcome.figures[1], outcome.figures[9]]).toEqual([1, 20, 3])
  })

  it('counts someone who was down already only on dropping again', () => {
    const fallen = party('Frail, HP 5', { condition: { spent: [{ gauge: 'HP', amount: 5 }] } })
    const walkOver = play([fallen, party(`${ACE}, ${RIFLE}`), enemy('Mook, Rank 1')])
    expect([walkOver.outcome.someoneDown, walkOver.outcome.figures[0]]).toEqual([false, 0])
    const [, ...others] = friends
    const again = play([
      { ...friends[0], condition: { spent: [{ gauge: 'HP', amount: 5 }] } } as Force,
      ...others,
    ])
    expect([again.outcome.someoneDown, again.outcome.figures[0]]).toEqual([true, 1])
  })

  it('spends nothing when careless', () => {
    expect(play(friends, 'careless').types).not.toContain('friendHeal')
  })

  it('spends a BP on a poor roll, and no more than it has', () => {
    const forces = [party(`Ace, Gd d12, HP 500, BP 1, FP 0, Gun: Heavy, Long 12/*/12`), enemy(POST)]
    const rerolls = trials.map(
      (trial) => play(forces, 'focus', trial).types.filter((type) => type === 'reroll').length,
    )
    expect(Math.max(...rerolls)).toBe(1)
  })

  it('takes a hit that would drop an ally', () => {
    const forces = [
      party('Frail, Rank 1, HP 10, FP 0, Cannon: Heavy, Medium 12/*/12'),
      party('Wall, Rank 1, Dodge 9, Armor 40, HP 900, FP 0'),
      enemy(`Brute, Rank 9, Gd d6, HP 900, BP 0, ${RIFLE}`),
    ]
    expect(
      play(forces)
        .by('Wall')
        .map(({ type }) => type),
    ).toContain('takeTheHit')
  })
})

describe('the end of a fight', () => {
  it('calls in a wave that waits for the GM once the field is clear', () => {
    const forces = [
      party(`${ACE}, ${RIFLE}`),
      enemy('First, Rank 1'),
      enemy('Second, Rank 1', { arrives: 'on call' }),
    ]
    const { types, fight } = play(forces)
    expect(types).toContain('bringIn')
    expect(fight.units.map(({ state }) => state)).toEqual(['up', 'dead', 'dead'])
  })

  it('is a stalemate at the cap when no one can be hurt', () => {
    const { fight, rounds } = play([party(`${POST}, Armor 99`), enemy(`${POST}, Armor 99`)])
    expect([fight.ended, rounds]).toEqual([null, 30])
  })

  it('counts the ammo that was spent', () => {
    const ace = party(`${ACE}, Gun: Long Arm, Long 12/*/12, Ammo 8`)
    // The shot always hits a mook, and one hit drops it.
    const { outcome, rounds } = play([ace, enemy('Mook, Rank 1', { count: 3, range: LONG })])
    expect([rounds, outcome.figures[2], outcome.figures[3]]).toEqual([3, 3, 3])
  })
})

describe('in a crowd', () => {
  it.each(['focus', 'spread'])('%s finds the living behind a hundred who are down', (policy) => {
    const fallen = { count: 150, condition: { spent: [{ gauge: 'HP', amount: 20 }] } }
    const { attacksBy, name } = play(
      [
        party(`Fallen, Rookie, Gd d20, Cannon: Heavy, Medium 20/*/20`, fallen),
        party(POST),
        enemy(`${ACE}, ${RIFLE}`),
      ],
      policy,
    )
    expect(name(attacksBy('Ace')[0]?.targets?.[0])).toBe('Post')
  })

  it('is not blinded by a hundred who have yet to arrive', () => {
    const later = { count: 150, arrives: 4 }
    const { commands } = play([
      party(`${ACE}, ${RIFLE}`),
      enemy(`Reserve, Rookie, Gd d20, Cannon: Heavy, Medium 20/*/20`, later),
      enemy(POST),
    ])
    expect(commands[1]).toMatchObject({ type: 'attack', unit: 0, targets: [151] })
  })
})
