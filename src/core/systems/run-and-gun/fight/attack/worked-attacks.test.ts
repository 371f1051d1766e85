import { describe, expect, it } from 'vitest'
import { CLOSE, INTIMATE } from '../../bands'
import { sampleSetup } from '../../sample'
import { Scene } from '../../testing'
import { comboDice } from '../effects'

/** Dodge dice, in the order in which they are rolled. */
const faces = ({ heron = 1, juno = 2, brick = 1, wick = 2, marta = 1 } = {}) => [
  heron,
  juno,
  brick,
  wick,
  marta,
]

function sample(): Scene {
  const { forces, ...setup } = sampleSetup()
  return new Scene([...forces], setup).round(...faces())
}

const slot = (index: number, mounted = false) => ({ weapon: { mounted, slot: index } })

/** Leaves one Picket, so that it shoots alone. */
function lonePicket(scene: Scene): Scene {
  return scene.do({
    type: 'remove',
    units: [2, 3, 4, 5, 6, 7, 8].map((copy) => scene.id(`Picket ${copy}`)),
  })
}

function gadflyAtClose(): Scene {
  const scene = sample()
  const fly = { type: 'fly', unit: scene.id('Gadfly') } as const
  return scene
    .do(fly)
    .round(...faces())
    .do(fly)
}

describe('worked attacks of the sample fight', () => {
  it('Brick’s handgun at the sniper leaves 1 HP', () => {
    const scene = sample().place('Brick', 'Old Heron', 2)
    scene.do(
      { type: 'attack', unit: scene.id('Brick'), targets: [scene.id('Old Heron')], ...slot(1) },
      6,
      4,
    )
    expect(scene.strike).toMatchObject({ defence: 3, hits: 7, dice: 7, die: 6 })
    expect(scene.land(19).hp('Old Heron')).toBe(1)
    expect(scene.warnings).toEqual([])
  })

  it('a mook at Brick, who has closed in, leaves 53', () => {
    const scene = lonePicket(sample())
      .move('closeIn', 'Brick', 'Picket 1')
      .attack('Picket 1', 'Brick', 8)
    expect(scene.strike).toMatchObject({ defence: 2, hits: 6, die: 4 })
    expect(scene.land(17).hp('Brick')).toBe(53)
  })

  it('a mook at Wick in cover 3, at Close, misses', () => {
    const scene = lonePicket(sample()).place('Wick', 'Picket 1', CLOSE)
    scene.do({ type: 'takeCover', unit: scene.id('Wick'), bonus: 3 }).attack('Picket 1', 'Wick', 6)
    expect(scene.strike).toMatchObject({ defence: 6, hits: 0, dice: 0 })
    expect(scene.land().hp('Wick')).toBe(60)
  })

  it('the Arm at Wick leaves 42, then burns for 3d6 and 1d6', () => {
    const scene = sample().attack('Arm', 'Wick', 12)
    expect(scene.strike.hits).toBe(7)
    expect(scene.land(23).hp('Wick')).toBe(42)
    expect(scene.round().strike).toMatchObject({ dice: 3, die: 6 })
    scene
      .do({ type: 'payload' }, 12)
      .do({ type: 'apply' }, 1)
      .do({ type: 'dodgeDie', all: true, total: 1 })
    expect(scene.round().strike).toMatchObject({ dice: 1, die: 6 })
  })

  it('Juno sprays four Pickets with no payload roll', () => {
    const scene = sample()
    scene.do({ type: 'attack', unit: scene.id('Juno') }, 9, 4)
    expect(scene.strikes.map(({ hits }) => hits)).toEqual([13, 13, 13, 13])
    scene.do({ type: 'apply' })
    expect([1, 2, 3, 4, 5].map((copy) => scene.hp(`Picket ${copy}`))).toEqual([0, 0, 0, 0, 1])
    expect(scene.unit('Juno').weapons[0]?.ammo).toBe(7)
    expect(comboDice(scene.unit('Juno'), 2)).toBe(4)
  })

  it('Wick bombs the Core, and 12d10 wait', () => {
    const scene = sample().attack('Wick', 'Core', 9).do({ type: 'apply' })
    expect(scene.fight.setAside).toMatchObject([
      { kind: 'delayed', due: 2, strike: { dice: 12, die: 10 } },
    ])
    expect(scene.hp('Core')).toBe(150)
  })

  it('Marta destroys the Mortar, and its delayed shell still lands', () => {
    const scene = sample().attack('Mortar', 'Juno', 8).land().attack('Marta', 'Mortar', 19)
    expect(scene.strike).toMatchObject({ defence: 0, dice: 19, die: 10, armor: 5 })
    expect(scene.land(107).unit('Mortar').state).toBe('dead')
    scene.round(...faces()).do({ type: 'setOff', entries: [0] })
    expect(scene.land(15).hp('Juno')).toBe(50)
  })

  it('Brick takes the sniper’s first shot for Juno, who has cover fire 7', () => {
    const scene = sample()
    const [juno, brick] = [scene.id('Juno'), scene.id('Brick')]
    scene
      .do({ type: 'coverFire', unit: scene.id('Wick'), ally: juno }, 7)
      .attack('Old Heron', 'Juno', 19)
    expect(scene.strike).toMatchObject({ defence: 10, hits: 9 })
    scene.do({ type: 'takeTheHit', unit: brick, target: juno }, 2)
    scene.do({ type: 'friendPoint', unit: brick, roll: 'guard', index: 1 })
    expect(scene.strikes.map(({ dice }) => dice)).toEqual([4, 3])
    scene.land(21, 18)
    expect([scene.hp('Juno'), scene.hp('Brick')]).toEqual([41, 47])
    expect(scene.warnings).toEqual([])
  })

  it('the sniper’s second shot at Juno deals 13', () => {
    const scene = sample()
      .attack('Old Heron', 'Juno', 2)
      .land()
      .round(...faces())
    expect(scene.attack('Old Heron', 'Juno', 8).strike).toMatchObject({ defence: 4, hits: 4 })
    expect(scene.land(15).hp('Juno')).toBe(47)
  })

  it('Marta concentrates with Wick’s delayed dice and leaves the Core 3', () => {
    const scene = sample()
      .attack('Wick', 'Core', 9)
      .land()
      .round(...faces())
    scene.attack('Marta', 'Core', 15).do({ type: 'setOff', entries: [0] })
    expect(scene.strikes).toMatchObject([
      { dice: 18, armor: 10 },
      { dice: 12, armor: 14 },
    ])
    expect(scene.land(85, 72).hp('Core')).toBe(3)
  })

  it('the helicopter at the tank, at Close, leaves 101', () => {
    const scene = gadflyAtClose().attack('Gadfly', 'Bulldog', 9)
    expect(scene.range('Gadfly', 'Bulldog')).toBe(CLOSE)
    expect(scene.strike).toMatchObject({ defence: 1, hits: 8, armor: 14 })
    expect(scene.land(33).hp('Bulldog')).toBe(101)
  })

  it('Marta’s free attack as the helicopter pulls out leaves it 51', () => {
    const scene = gadflyAtClose().round()
    scene.do({ type: 'land', near: null, band: 2 }, 1).do({ type: 'dodgeDie', all: true, total: 1 })
    scene.do({ type: 'fly', unit: scene.id('Gadfly') }, 4)
    scene
      .do({ type: 'aim', unit: scene.id('Marta'), ...slot(1, true) })
      .do({ type: 'attackRoll' }, 1, 2)
    expect(scene.strike).toMatchObject({ defence: -1, hits: 4, die: 6 })
    expect(scene.land(15).hp('Gadfly')).toBe(51)
  })

  it('Juno acts before the boss, at −2, once Jumpers land at Intimate', () => {
    const scene = sample()
      .round(...faces())
      .round()
    scene.do({ type: 'land', near: scene.group('Juno'), band: INTIMATE }, 1)
    scene.do({ type: 'dodgeDie', all: true, total: 1 })
    expect(scene.actor).toBe('Juno')
    expect(
      scene.attack('Juno', ['Jumper 1', 'Jumper 2'], 7).strikes.map(({ hits }) => hits),
    ).toEqual([5, 5])
  })
})
