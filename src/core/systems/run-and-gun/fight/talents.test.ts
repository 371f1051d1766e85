import { describe, expect, it } from 'vitest'
import { CLOSE, INTIMATE, LONG, MEDIUM, type Band } from '../bands'
import { readWeapon } from '../sheet/weapon-line'
import { driven, duel, enemy, gun, party, Scene } from '../testing'
import { menu } from '../view/menu'
import { lateSharers } from './attack/free-attack'
import { shiftAllowed } from './loot/tables'
import { openStep } from './rounds/pending'

describe('talents in a fight', () => {
  const armorAt = (range: Band, ana: string) =>
    duel(ana, 'Armor 15', { range }).attack('Ana', 'Foe', 5).strike.armor

  it('Accurate strike ignores 3 armor a rank, after Armor piercing, down to 0', () => {
    expect(armorAt(LONG, `Accurate strike 2, ${gun()}`)).toBe(9)
    expect(armorAt(LONG, `Accurate strike 2, ${gun('', 'A')}`)).toBe(1)
    expect(armorAt(LONG, `Accurate strike 6, ${gun()}`)).toBe(0)
  })

  it('Vicious Striker ignores 1 armor a rank at Intimate and Close', () => {
    expect(
      ([INTIMATE, CLOSE, MEDIUM] as const).map((range) =>
        armorAt(range, `Vicious Striker 2, ${gun()}`),
      ),
    ).toEqual([13, 13, 15])
  })

  it.each([
    [1, 8],
    [2, 10],
    [3, 10],
  ])('Ammo fiend %i finds a gun of 7 with %i', (rank, ammo) => {
    const scene = duel(`Ammo fiend ${rank}, ${gun()}, Ammo 4`)
    scene.do({ type: 'give', unit: 0, gear: readWeapon('Handgun, Medium 6/*/6, Ammo 7') })
    expect(scene.unit('Ana').weapons.map((carried) => carried.ammo)).toEqual([4, ammo])
  })

  it('Bodyguard makes a die a rank vanish from those taken', () => {
    const scene = new Scene([
      party('Ana'),
      party('Bo, Dodge 5, Bodyguard 2'),
      enemy(`Foe, ${gun()}`),
    ]).round()
    scene.attack('Foe', 'Ana', 9).do({ type: 'takeTheHit', unit: 1, target: 0 })
    expect(scene.strikes.map(({ dice }) => dice)).toEqual([4, 3])
  })

  it('Close fighter keeps full Dodge against Melee, but not against Homing', () => {
    const defence = (range: Band) =>
      duel(gun('HM'), 'Dodge 6, Close fighter', { range }).attack('Ana', 'Foe', 9).strike.defence
    expect([defence(INTIMATE), defence(CLOSE)]).toEqual([6, 3])
  })

  it.each([
    [1, 5],
    [2, 7],
  ])('Combo Killer %i turns seven kills into %i dice, for the next round’s hits', (rank, extra) => {
    const ana = party(`Ana, Combo Killer ${rank}, Spray Master 5, ${gun('R')}`)
    const scene = new Scene([
      ana,
      enemy('Mook', { count: 7 }),
      enemy('Foe, HP 500, Dodge 3'),
    ]).round()
    scene.do({ type: 'attack', unit: 0, total: 2 }).land()
    expect(scene.attack('Ana', 'Foe', 4).strike.dice).toBe(1)
    expect(scene.land(1).round().attack('Ana', 'Foe', 3).strike.dice).toBe(0)
    expect(scene.land().attack('Ana', 'Foe', 4).strike.dice).toBe(1 + extra)
    expect(scene.land(10).round().attack('Ana', 'Foe', 4).strike.dice).toBe(1)
  })

  it.each([
    ['Fated', 'fate', 'pick-up'],
    ['Gatherer', 'pick-up', 'fate'],
  ])('%s shifts a %s roll by 1 a rank', (talent, own, other) => {
    const tables = [own, other].map((use) => ({ id: use, name: use, use, dice: 'd6', rows: [] }))
    const allowed = (table: string) => {
      const { fight } = new Scene([party(`Ana, ${talent} 2`)], { tables }).do(
        { type: 'rollTable', unit: 0, cause: 'free', table },
        3,
      )
      return shiftAllowed(fight, openStep(fight, 'table'))
    }
    expect([allowed(own), allowed(other)]).toEqual([2, 0])
  })

  it('Fearless Charger keeps full Dodge when closing in', () => {
    expect(duel('Dodge 6, Fearless Charger').move('closeIn', 'Ana', 'Foe').defence('Ana')).toBe(6)
  })

  it.each([
    [1, 1],
    [2, 0],
  ])('Fearless Charger %i closes two bands with %i warnings', (rank, warnings) => {
    const scene = duel(`Fearless Charger ${rank}`).do({
      type: 'closeIn',
      unit: 0,
      group: 1,
      steps: 2,
    })
    expect([scene.range('Ana', 'Foe'), scene.warnings.length]).toEqual([INTIMATE, warnings])
  })

  it('Immortal returns from death whole', () => {
    const back = (ana: string) =>
      duel(ana)
        .do({ type: 'setState', units: [0], state: 'dead' })
        .do({ type: 'setState', units: [0], state: 'up' })
    expect([back('Immortal').hp('Ana'), back('Immortal').warnings]).toEqual([100, []])
    expect(back('').warnings).toEqual(['Ana is not Immortal.'])
  })

  it('Spray Master adds a target a rank, to Rapid weapons only', () => {
    const targets = (weapon: string) =>
      new Scene([party(`Ana, Spray Master 3, ${weapon}`), enemy('Mook', { count: 8 })])
        .round()
        .do({ type: 'attack', unit: 0, total: 2 }).strikes.length
    expect([targets(gun('R')), targets(gun('', 'T'))]).toEqual([5, 3])
  })

  it('Tactical Mover draws no free attack, and at rank 2 shares that with one ally', () => {
    const retreat = (rank: number) =>
      new Scene([
        party(`Ana, Tactical Mover ${rank}`),
        party('Bo'),
        party('Cy'),
        enemy(`Foe, ${gun()}`),
      ])
        .round()
        .move('retreat', 'Ana', 'Foe')
        .move('retreat', 'Bo', 'Foe')
    expect(retreat(1).strike.target).toBe(1)
    expect(retreat(2).move('retreat', 'Cy', 'Foe').strike.target).toBe(2)
  })

  describe('Tactical Mover 2, for an ally who retreats first', () => {
    const fleeing = (along: string[] = []) => {
      const forces = ['Ana, Tactical Mover 2', 'Bo', 'Cy'].map((line) => party(line))
      const scene = new Scene([...forces, enemy(`Foe, ${gun()}`)]).round()
      const [unit, group] = [scene.id('Bo'), scene.group('Foe')]
      return scene.do({ type: 'retreat', unit, group, along: along.map((one) => scene.id(one)) })
    }
    const shared = (scene: Scene) => scene.do({ type: 'shareRetreat', unit: scene.id('Ana') })

    it('is offered on the free attack’s card', () => {
      const scene = fleeing()
      const menuItem = menu(scene.fight).find(({ label }) => label.startsWith('Ana retreats too'))
      expect(menuItem?.flow()).toEqual({
        kind: 'run',
        command: { type: 'shareRetreat', unit: scene.id('Ana') },
      })
    })

    it('spares that ally and no other', () => {
      expect(lateSharers(fleeing().fight).map(({ name }) => name)).toEqual(['Ana'])
      const scene = shared(fleeing())
      expect([scene.step, scene.range('Bo', 'Foe')]).toEqual([undefined, LONG])
      scene.move('retreat', 'Ana', 'Foe').move('retreat', 'Cy', 'Foe')
      expect(scene.strike.target).toBe(scene.id('Cy'))
      expect(lateSharers(scene.fight)).toEqual([])
      expect(scene.do({ type: 'decline' }).round().warnings.join()).not.toMatch(/Tactical/)
    })

    it('leaves the attack to the next of two who go together', () => {
      const scene = shared(fleeing(['Cy']))
      expect(scene.strike.target).toBe(scene.id('Cy'))
    })

    it('warns if the Tactical Mover then stays', () => {
      expect(shared(fleeing()).round().warnings).toContain(
        'Ana shared Tactical Mover, and has not retreated.',
      )
    })
  })

  const jeep = (driver: string) =>
    new Scene([
      driven(party('Jeep, Vehicle, HP 50, Armor 3'), `Dee, ${driver}`),
      enemy(`Foe, ${gun()}`),
    ]).round()

  it('Vehicle Lover adds 2 armor a rank, where Hardy adds none', () => {
    expect(jeep('Vehicle Lover 2, Hardy').attack('Foe', 'Jeep', 2).strike.armor).toBe(7)
  })

  it('Vehicle Maintainer adds 20 HP a rank while driving, and a change of seat heals nothing', () => {
    const scene = jeep('Vehicle Maintainer 2').wound('Jeep', 30)
    const sit = (seat: 'driver' | 'gunner') =>
      scene.do({ type: 'mount', unit: 1, vehicle: 0, seat, free: true }).hp('Jeep')
    expect([scene.hp('Jeep'), sit('gunner'), sit('driver')]).toEqual([60, 20, 60])
  })

  it.each([
    ['(Handgun)', 'Handgun', 1],
    ['(Handgun) 3', 'Handgun', 1],
    ['(Handgun)', 'Thrown', 0],
    ['(Long Arms)', 'Long Arm', 1],
    ['(heavy weapons)', 'Heavy', 1],
    ['(Bee Gun)', 'Bee Gun: Crazy', 1],
    ['(Crazy)', 'Bee Gun: Crazy', 0],
  ])('Weapon Lover %s gives a %s +%i', (choice, type, bonus) => {
    expect(
      duel(`Weapon Lover ${choice}, ${type}, Medium 6/*/6`).attack('Ana', 'Foe', 5).strike.bonus,
    ).toBe(bonus)
  })
})
