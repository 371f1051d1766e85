/** The write-ups, the odds and the screens, tier by tier. */
import { describe, expect, it } from 'vitest'
import { perform } from '../../fight/engine'
import { builderFor } from '../../library/sheet-page'
import { drawAll, playAtRandom } from '../../testing/play'
import { RandomPlayer } from '../../testing/random-player'
import { strictly } from '../../text/problems'
import { readWeapon } from '../../text/sheet-lines'
import { tarafore } from '.'
import { gunFigures, ratingAt } from './guns'
import { odds } from './odds'
import { sheets } from './sheet'
import { facing } from './testing'
import { TIERS } from './tiers'

const builders = await tarafore.builders()
const reader = await tarafore.reader()
const schemas = await tarafore.schemas()
const tracker = await tarafore.tracker()

const figures = (tier: string, line: string) =>
  gunFigures(strictly(readWeapon(sheets, line)), { tier })

describe('write-ups', () => {
  it.each([
    ['lowest', 'Assault Rifle', 15, 18, 300, 2, 'single,burst', '$750+'],
    ['low', 'AK-47', 15, 18, 300, 2, 'single,burst,auto', '$750+'],
    ['moderate', 'Assault Rifle', 16, 19, 300, 2, 'single,burst,auto', '$750+'],
    ['heavier', 'NATO Rifle', 12, 18, 300, 2, 'single,burst', '$1,000+'],
    ['heavier', 'Bullpup', 12, 18, 300, 2, 'single,burst', '$1,500+'],
    ['heavier', 'AK-47', 15, 18, 200, 1, 'auto', '$500+'],
    ['heavier', 'AK-74', 12, 18, 300, 1, 'single,burst,auto', '$700+'],
  ])('%s has the %s as printed', (tier, name, rating, premium, range, accuracy, modes, cost) => {
    const found = figures(tier, name)
    expect(found).toMatchObject({
      rating,
      premium,
      range,
      accuracy,
      cost,
      gunfighting: 0,
      holds: 31,
      ignores: 'soft',
      ours: false,
    })
    expect(found.modes.join()).toBe(modes)
  })

  it('counts surplus as Premium to 150 yards, and only for the NATO rifles', () => {
    const at = (gun: string) =>
      [150, 151].map((yards) => ratingAt(figures('heavier', `${gun}, Ammo Surplus`), yards))
    expect(['NATO Rifle', 'Bullpup', 'AK-74'].map(at)).toEqual([
      [18, 12],
      [18, 12],
      [12, 12],
    ])
  })

  it('reads figures as the game prints them', () => {
    const line =
      'Stun/Wound: 14\nCapacity: 20+1\nRange: 400 yards\nMarksmanship Accuracy +1\nMagazine Change Speed: Slow'
    expect(figures('heavier', line)).toMatchObject({
      rating: 14,
      holds: 21,
      range: 400,
      accuracy: 1,
      speed: 'slow',
    })
  })
})

describe('odds', () => {
  const base = { attacker: 'Guns 12', weapon: 'Assault Rifle', target: 'Strength 11', range: '80' }

  it('are what the dice give by hand', () => {
    // 14 against 14: in 100 rolls, 10 Grazes, 24 Basic, 15 Special and 6 Exceptional hits.
    // A test drops on 18, so from 9, 15, 21 and 27 it fails to in 99, 72, 21 and 0 of 100.
    const drop = 0.1 * (1 - 0.99 ** 2) + 0.24 * (1 - 0.72 ** 2) + 0.15 * (1 - 0.21 ** 2) + 0.06
    const answer = odds.ask(base)
    expect(answer.hitChance).toBe(0.55)
    expect(answer.dropChance).toBeCloseTo(drop, 12)
    expect(answer.outcomes?.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12)
    expect(odds.ask({ ...base, cover: 3 })).toMatchObject({ hitChance: 0.55, dropChance: 0.06 })
  })

  it.each([
    ['lowest', 0.72],
    ['low', 0.55],
    ['moderate', 0.21],
    ['heavier', 0.21],
  ])('follow --tier %s', (tier, chance) => {
    expect(
      odds.ask({ ...base, range: tier === 'low' ? '100 yards' : '30', flags: { tier } }).hitChance,
    ).toBe(chance)
  })

  it.each([
    [{ flags: { tier: 'max' } }, '--tier takes lowest, low, moderate or heavier'],
    [{ flags: { tier: 'lowest', aimed: true } }, 'The Lowest tier has no rule for --aimed'],
    [{ flags: { burst: true, 'full-auto': true } }, 'only one of --burst and --full-auto'],
    [{ flags: { ammo: 'surplus' } }, 'takes cheap or premium'],
    [{ flags: { 'cover-fire': '10' } }, 'no automatic weapons training'],
    [{ weapon: 'Pistol', flags: { burst: true } }, 'has no burst'],
    [{ cover: 4 }, 'total cover'],
  ] as const)('refuse %j', (change, message) => {
    expect(() => odds.ask({ ...base, ...change })).toThrow(message)
  })
})

describe('the screen', () => {
  it.each([
    ['lowest', ''],
    ['low', 'AZ'],
    ['moderate', 'GAZ'],
    ['heavier', 'GAZ'],
  ] as const)('offers only what %s uses', (tier, keys) => {
    const menu = tracker.menu(facing(tier, 'AK-74', 80).fight)
    expect(menu.flatMap(({ key = '' }) => (/^[AGZ]$/.test(key) ? key : [])).join('')).toBe(keys)
  })

  it('builds a weapon with only its tier’s fields', async () => {
    const starter = await reader.starter('Starter')
    const shown = (tier: string) => {
      const bench = { campaign: { ...starter, rules: { tier } }, newId: () => 'id' }
      const form = JSON.stringify(
        builderFor(builders, sheets.stock[0]).sections(sheets.stock[0], () => () => {}, bench),
      )
      return ['Accuracy', 'Gunfighting', 'Coupler'].filter((label) => form.includes(`"${label}"`))
        .length
    }
    expect(TIERS.map(({ id }) => shown(id))).toEqual([0, 1, 2, 3])
  })

  it.each(TIERS)('survives random play in $name', ({ id }) => {
    for (const seed of [1, 2]) {
      const player = new RandomPlayer(tracker, seed, 15)
      for (const { fight } of playAtRandom(
        tracker,
        tracker.sample('campaign', seed, { tier: id }),
        player,
        120,
      )) {
        expect(JSON.stringify(drawAll(tracker, fight))).not.toMatch(/undefined|NaN|\[object/)
        schemas.fight.parse(JSON.parse(JSON.stringify(fight)))
      }
    }
  })

  it.each(TIERS)('plays the sample to its end on Enter alone in $name', ({ id }) => {
    let fight = tracker.sample('campaign', 1, { tier: id })
    for (let press = 0; press < 600 && fight.ended === null; press++) {
      let flow = tracker.card(fight).ask
      while (flow.kind !== 'run')
        flow = flow.kind === 'choose' ? flow.options[0].next() : flow.next(undefined)
      fight = perform(tracker.engine, fight, flow.command).fight
    }
    expect(fight.ended).not.toBeNull()
  })
})
