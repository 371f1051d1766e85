import { readRoll } from '@core/dice/notation'
import { threatMatrix } from '@core/odds/matrix'
import type { Question } from '@core/odds/odds'
import { chartTotals } from '@core/odds/throw'
import type { Attack, Fight } from '@core/systems/run-and-gun/fight/schema'
import { attackOdds, quickOdds } from '@core/systems/run-and-gun/odds/attack-odds'
import { duel } from '@core/systems/run-and-gun/odds/duel'
import { odds } from '@core/systems/run-and-gun/odds/odds'
import { sampleFight } from '@core/systems/run-and-gun/sample'
import assert from 'node:assert'
import { spawnSync } from 'node:child_process'
import { CLI } from '../tests/e2e/support/server'
import { screenFigures } from './odds-screen'
import { median } from './support/browser'
import { report, type Figure } from './support/report'

const WORST = {
  attacker: 'Gd d20',
  weapon: 'Long Arm, Medium 20/*/20',
  target: 'Dodge 0, Armor 10, HP 100',
  range: 'medium',
}
const MOOKS = {
  attacker: 'Gd d6',
  weapon: 'Long Arm, Medium 6/*/6',
  target: 'Dodge 2+d6, Armor 5, HP 60',
}

/** The median of many runs, in milliseconds, after as many to warm up. */
function time(work: () => unknown, runs = 300): number {
  const times = Array.from({ length: 2 * runs }, () => {
    const start = performance.now()
    work()
    return performance.now() - start
  })
  return median(times.slice(runs))
}

/** The worst attack's payload as a bare running-sum convolution, with no rules around it. */
function floor(): Float64Array {
  const total = new Float64Array(801)
  let pool = Float64Array.of(1)
  for (let dice = 1; dice <= 40; dice++) {
    const next = new Float64Array(pool.length + 20)
    const weight = (20 - Math.abs(dice - 21)) / 400
    let window = 0
    for (let sum = 1; sum < next.length; sum++) {
      if (sum <= pool.length) window += pool[sum - 1] as number
      if (sum > 20) window -= pool[sum - 21] as number
      next[sum] = window / 20
      total[sum] = (total[sum] as number) + (weight * window) / 20
    }
    pool = next
  }
  return total
}

type OddsWork = (fight: Fight, attack: Attack) => unknown

function timed(question: Question, work: OddsWork, runs?: number): number {
  const { fight, attack } = duel(question)
  return time(() => work(fight, attack), runs)
}

function command(...args: string[]): number {
  return time(() => {
    if (spawnSync(process.execPath, args).status !== 0) throw new Error(`Failed: ${args.join(' ')}`)
  }, 7)
}

export default async function (): Promise<void> {
  const bare = time(floor)
  const worst = (work: string, ms: number): Figure => ({
    work,
    value: ms * 1000,
    unit: 'µs',
    floor: bare * 1000,
    target: 500,
  })
  const homing = { ...WORST, weapon: 'Heavy, Long 20H/*/20A', target: 'Dodge d12, Armor 10' }
  const volley = (count: number, more: Partial<Question> = {}) => ({
    ...MOOKS,
    ...more,
    flags: { volley: `${count}` },
  })
  const node = command('-e', '')
  const options = Object.entries(WORST).flatMap(([name, text]) => [`--${name}`, text])
  const sample = sampleFight('', 1)

  report([
    worst('Worst attack, whole distribution', timed(WORST, attackOdds)),
    worst(
      'The same, read from stat lines',
      time(() => odds.ask(WORST)),
    ),
    worst('The same, Homing at a dodge d12', timed(homing, attackOdds)),
    worst('Worst attack, the card’s figures', timed(WORST, quickOdds)),
    { work: 'Volley of 8, the card’s figures', value: timed(volley(8), quickOdds) },
    { work: 'Volley of 500, the card’s figures', value: timed(volley(500), quickOdds, 50) },
    {
      work: 'The card, declining 500 at 100,000 HP',
      value: timed(volley(500, { target: 'HP 100000' }), quickOdds, 50),
    },
    { work: 'Volley of 500, whole distribution', value: timed(volley(500), attackOdds, 3) },
    {
      work: 'Refusing 4,999 worst attacks',
      value: time(() => assert.throws(() => odds.ask(volley(4999, WORST))), 1),
    },
    { work: 'Totals of 10000d6', value: time(() => assert(chartTotals(readRoll('10000d6'))), 3) },
    {
      work: 'Threat matrix of the sample fight',
      value: time(() => threatMatrix(odds.matchups(sample)), 20),
    },
    {
      work: 'rangefinder odds, worst attack',
      value: command(CLI, 'odds', ...options, '--json'),
      floor: node,
    },
    { work: 'rangefinder roll 3d6+2', value: command(CLI, 'roll', '3d6+2'), floor: node },
    ...(await screenFigures()),
  ])
}
