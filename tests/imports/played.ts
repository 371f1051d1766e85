/** Fights and campaigns of every system, as play leaves them. */
import { fightFrom } from '@core/campaign/muster'
import { allEncounters } from '@core/campaign/uses'
import { SeededDice, seedState } from '@core/dice/dice'
import type { Fight } from '@core/fight/schema'
import { at } from '@core/lookup'
import { runAndGun } from '@core/systems/run-and-gun'
import { LINES, motorPool } from '@core/systems/run-and-gun/motor-pool'
import { listHouseRules } from '@core/definition/rulings'
import type { RuleSystem } from '@core/definition/system'
import { playAtRandom } from '@core/testing/play'
import { RandomPlayer } from '@core/testing/random-player'

/** `SEEDS=50` makes these tests longer. */
export const seeds = (usual: number) =>
  Array.from({ length: Number(process.env.SEEDS ?? usual) }, (_, index) => index + 1)

export const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value))

export function picker(seed: number) {
  const dice = new SeededDice(seedState(seed))
  return <T>(list: readonly T[]) => at(list, dice.roll(1, list.length) - 1)
}

export async function toRollTable(system: RuleSystem) {
  const [catalog, reader] = await Promise.all([system.catalog(), system.reader()])
  const tracker = await system.tracker()
  const campaign = await reader.starter('Starter')
  // Typed over a sheet, the bare ones take its weapons away.
  const lines = ['Extra', catalog.words.example, ...(system === runAndGun ? LINES : [])]

  const play = (start: Fight, seed: number, meddling: number, tries: number) =>
    playAtRandom(tracker, start, new RandomPlayer(tracker, seed, meddling, lines), tries)

  /** Every state of the sample fight, a prepared one and the motor pool, played at random. */
  function* states(seed: number, tries: number): Generator<Fight> {
    const encounters = allEncounters(campaign)
    const { encounter } = at(encounters, seed % encounters.length)
    const pick = picker(seed)
    const rules = Object.fromEntries(
      listHouseRules(tracker.rulings).map(([id, { readings }]) => [id, pick(readings).id]),
    )
    const starts = [
      tracker.sample('campaign', seed, rules),
      fightFrom(catalog, campaign, encounter, { campaign: 'campaign', seed }),
      ...(system === runAndGun ? [motorPool(seed)] : []),
    ]
    for (const start of starts) {
      yield start
      for (const { fight } of play(start, seed, seed % 2 ? 40 : 10, tries)) yield fight
    }
  }

  return { tracker, catalog, campaign, play, states }
}
