/** The game's own dice, rolled by the table's commands, against the exact odds. */
import { expect, it } from 'vitest'
import { SeededDice, seedState } from '../../../dice/dice'
import { map, meanOf } from '../../../dice/distribution'
import { INTIMATE, MEDIUM } from '../bands'
import { giveCover } from '../fight/effects'
import { isUp, unitAt } from '../fight/units'
import { QUALITIES, QUALITY_IDS } from '../sheet/weapons'
import { enemy, party } from '../testing'
import { attackOdds } from './attack-odds'
import { beforeDice, planned, playOut } from './testing'

const TRIALS = 2000
/** Standard errors. Right odds would pass with almost any seed. */
const TOLERANCE = 4.5
const HP = 22

it.each([undefined, ...QUALITY_IDS])(
  'samples to the exact odds with quality %s',
  (quality) => {
    const letter = quality ? QUALITIES[quality].letter : ''
    const where = { group: 'Marks', range: quality === 'melee' ? INTIMATE : MEDIUM } as const
    const fight = beforeDice([
      party(`Gun, Gd d10, Handgun, Long 10${letter}/*/8`),
      enemy(`Nimble, Dodge 3+d6, Armor 9, HP ${HP}`, where),
      enemy(`Slow, Dodge 1+d4, Armor 12, HP ${HP}`, where),
      party('Friend, HP 5'),
    ])
    giveCover(fight, unitAt(fight, 1), unitAt(fight, 1), 4)
    const aim = { targets: 'RLT'.includes(letter || '-') ? [1, 2] : [1] }
    const dice = new SeededDice(seedState(11))
    const trials = Array.from({ length: TRIALS }, () => playOut(fight, aim, dice))

    const expectMean = (
      figure: (trial: (typeof trials)[0]) => number,
      mean: number,
      squares = mean,
    ) => {
      const sampled = trials.reduce((sum, trial) => sum + figure(trial), 0) / TRIALS
      const error = Math.sqrt((squares - mean ** 2) / TRIALS)
      expect(Math.abs(sampled - mean)).toBeLessThanOrEqual(TOLERANCE * error)
    }
    const odds = attackOdds(fight, planned(fight, aim))
    expect(odds.map(({ target }) => target)).toEqual(aim.targets)
    for (const { target, hitChance, dropChance, damage } of odds) {
      // A target loses no more than it has.
      const lost = map(damage, (amount) => Math.min(amount, HP))
      expectMean(({ hit }) => Number(hit.has(target)), hitChance)
      expectMean((trial) => Number(!isUp(unitAt(trial.fight, target))), dropChance)
      expectMean(
        (trial) => unitAt(trial.fight, target).damage,
        meanOf(lost),
        meanOf(map(lost, (amount) => amount ** 2)),
      )
    }
  },
  30_000,
)
