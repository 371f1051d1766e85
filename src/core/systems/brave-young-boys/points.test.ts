import { describe, expect, it } from 'vitest'
import { currentActor } from '../../fight/actors'
import { partsText } from '../../fight/parts'
import { Scene } from '../../testing/scene'
import { engine } from './engine'
import { advise } from './fight/advice'
import { conditionsFor } from './fight/conditions'
import { actionsLeft, currentPass } from './fight/order'
import { healthLeft, actionPoints } from './fight/state'
import { game } from './game'
import { nextRound, scene, shot } from './testing'

const HERO = 'Combat 7, Power 5, Appeal 3, Assault Rifle'
const MOOK = 'Combat 6, Type Mook, Assault Rifle'
const ally = (stats = HERO) => ({ stats, side: 'party' })
const ap = (play, id = 0) => actionPoints(play.unit(id))
function causes(play, id = 0) {
  const parts = []
  actionPoints(play.unit(id), parts)
  return partsText(parts)
}

it('plays the worked example', () => {
  const play = scene([HERO, 'Combat 6, Power 5, Appeal 4'])
  expect([ap(play, 0), ap(play, 1)]).toEqual([5, 4])
  play.do(shot(), 7, 2, 3, 5)
  expect([healthLeft(play.unit(1)), ap(play, 1), play.unit(1).broken]).toEqual([13, 6, 'undecided'])
})

describe('action points', () => {
  it('count being shot at, hit and wounded every time, and what an ally sees only once', () => {
    const play = scene([HERO, MOOK, ally()])
      .do(shot(0, 1, 0))
      .do(shot(1, 1, 0))
      .do(shot(2, 1, 0))
    expect(causes(play)).toBe('Base 3, enemies +1, shot at +3, hit +2, wounded +1')
    expect(causes(play, 2)).toBe('Base 3, enemies +1, ally shot at +1, ally hit +1')
  })

  it('count each kill, and each ally killed', () => {
    const play = scene([HERO, MOOK, MOOK, HERO])
      .do(shot(1))
      .do(shot(1, 0, 2))
    expect(causes(play)).toBe('Base 3, enemies +1, named foe +1, kill +2')
    expect(causes(play, 3)).toBe('Base 3, enemies +1, ally shot at +1, ally hit +1, ally killed +2')
  })

  it('count a named enemy when it arrives, and a hidden one when it attacks', () => {
    const late = scene([HERO, MOOK, { stats: HERO, arrives: 2 }])
    expect(ap(late)).toBe(4)
    nextRound(late)
    expect(causes(late)).toBe('Base 3, named foe +1')
    const ambush = scene([HERO, { stats: MOOK, hidden: true }])
    expect(ap(ambush)).toBe(3)
    expect(causes(ambush.do(shot(0, 1, 0)))).toBe('Base 3, enemies +1, shot at +1')
  })

  it('count a wound that the GM types', () => {
    const play = scene([HERO, MOOK]).do({ type: 'setGauge', unit: 0, gauge: 0, value: 10 })
    expect(causes(play)).toBe('Base 3, enemies +1, wounded +1')
  })

  it('pass over an ally out of sight, and can be taken back or overwritten', () => {
    const play = scene([HERO, MOOK, ally(), ally()])
    play.do({ type: 'set', unit: 2, what: 'apart', to: { apart: true } }).do(shot(0, 1, 0))
    expect([ap(play, 2), ap(play, 3)]).toEqual([4, 5])
    expect(ap(play.do({ type: 'takeBack', unit: 3, event: 'allyShotAt' }), 3)).toBe(4)
    expect(causes(play.do({ type: 'setPoints', unit: 3, value: 2 }), 3)).toBe('Base 3, by hand −1')
  })

  it('give their actions from the next round, and fall by 1 a round to 3', () => {
    const play = scene([HERO, MOOK]).do(shot(1, 1, 0))
    const actions = [1, 2, 3, 4, 5].map(() => {
      const { length } = actionsLeft(play.fight, play.unit(0))
      nextRound(play)
      return length
    })
    expect(actions).toEqual([4, 5, 4, 3, 3])
  })

  it('stay at 3 for mooks', () => {
    expect(ap(scene([HERO, MOOK]).do(shot(0)), 1)).toBe(3)
  })
})

describe('passes', () => {
  function order(play) {
    let ids = ''
    for (let actor = currentActor(play.fight); actor; actor = currentActor(play.fight)) {
      ids += actor.id
      play.do({ type: 'skip', unit: actor.id })
    }
    return ids
  }

  it('give everyone a first action before anyone’s second', () => {
    expect(order(scene([HERO, MOOK, HERO]))).toBe('012' + '012' + '012' + '02' + '0')
  })

  it('follow a Combat roll, which the mooks of a group share', () => {
    const play = new Scene(game, engine, ['Combat 2', { stats: 'Combat 2, Type Mook', count: 2 }])
    expect(order(play.do({ type: 'nextRound' }, 7, 6, 7, 10))).toBe('120120120' + '0')
  })

  it('take a typed initiative', () => {
    const play = scene([HERO, MOOK]).do({ type: 'initiative', typed: [{ unit: 0, roll: 0 }] })
    expect(order(play)).toBe('101010' + '0')
  })

  it('end with Fast Mover’s free move', () => {
    expect(order(scene([HERO, `${MOOK}, Fast Mover`]))).toBe('010101' + '0' + '1')
  })

  it('let a group of mooks act on one command', () => {
    const play = scene([HERO, { stats: 'Combat 3, Type Mook, Assault Rifle', count: 2 }])
    play.do({ type: 'skip', unit: 0 }).do({ type: 'volley', unit: 1 }, 7, 9)
    expect([healthLeft(play.unit(0)), currentPass(play.fight)]).toEqual([11, 2])
  })
})

describe('breaking', () => {
  const at = (stats, value, rules?) =>
    scene([stats, MOOK], rules).do({ type: 'setPoints', unit: 0, value })

  it.each([
    ['Power 3', 5, null],
    ['Power 3', 6, 'undecided'],
    ['Power 8', 8, null],
    ['Power 8', 9, 'undecided'],
    ['Power 3, Calm Under Fire (Pro)', 20, null],
  ])('%s on %i AP is %s', (stats, points, broken) => {
    expect(at(stats, points).unit(0).broken).toBe(broken)
  })

  it('ends back at the limit', () => {
    const play = at(HERO, 6).do({ type: 'condition', unit: 0, condition: 'berserk' })
    nextRound(play)
    expect(play.unit(0).broken).toBeNull()
  })

  it('can wait for the end of the round', () => {
    const play = at(HERO, 7, { breaking: 'round-end' })
    expect(play.unit(0).broken).toBeNull()
    nextRound(play)
    expect(play.unit(0).broken).toBe('undecided')
  })

  it('offers Tactical only with Calm Under Fire', () => {
    const offered = (stats) => conditionsFor(scene([stats]).unit(0).sheet)
    expect(offered(HERO)).toEqual(['berserk', 'cowardice'])
    expect(offered('Calm Under Fire')).toContain('tactical')
  })

  const broken = (condition, range = 'near') =>
    scene([`${HERO}, Calm Under Fire`, { stats: MOOK, range }, MOOK])
      .do({ type: 'setPoints', unit: 0, value: 9 })
      .do({ type: 'condition', unit: 0, condition })
  const next = (play) => advise(play.fight, play.unit(0), play.unit(1))

  it('has the Berserk attack, and warns if they take cover', () => {
    const play = broken('berserk')
    expect(next(play).type).toBe('attack')
    expect(play.do({ type: 'cover', unit: 0, bonus: 1 }).warnings).toEqual([
      expect.stringMatching(/^Berserk/),
    ])
  })

  it('has a coward run from a close enemy, then take the best cover', () => {
    const play = broken('cowardice', 'close')
    expect(next(play)).toMatchObject({ type: 'move', away: true })
    expect(next(play.do(next(play)))).toMatchObject({ type: 'cover', bonus: 3 })
    expect(play.do(shot(0)).warnings).toEqual([expect.stringMatching(/^Cowardice/)])
  })

  it('has the Tactical face their attacker, then take aimed shots from cover', () => {
    const play = broken('tactical')
      .do(shot(0, 2, 0))
      .do({ type: 'skip', unit: 0 })
    play.do({ type: 'skip', unit: 1 })
    expect(play.unit(0).target).toBe(2)
    play.do(shot(1, 0, 2))
    const steps = [1, 2].map(() => {
      const action = next(play)
      play.do(action)
      return action.type
    })
    expect([...steps, next(play).type]).toEqual(['cover', 'aim', 'attack'])
  })
})
