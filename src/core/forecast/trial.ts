/** One simulated fight: the table's own commands, chosen by policies, on a plain copy. */
import type { Command } from '../definition/commands'
import { SeededDice } from '../dice/dice'
import type { Log } from '../fight/context'
import type { Forecaster, Study } from './forecaster'
import { ROUND_CAP } from './tally'

/** No turn takes this many commands. A policy that gets there is going in circles. */
const COMMANDS_PER_UNIT_AND_ROUND = 50

/** MurmurHash3's finalizer: a bijection in which each bit of the input moves every bit of the output. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35)
  return word ^ (word >>> 16)
}

/** Each trial has generators of its own, so it plays the same on any core and in any order. */
function stateFor(seed: number, trial: number, stream: number): number[] {
  const folded = seed ^ mix(Math.floor(seed / 2 ** 32))
  const word = (lane: number) => mix(mix(folded + Math.imul(stream * 4 + lane, 0x9e3779b9)) + trial)
  return [word(1), word(2), word(3), word(4)]
}

/** The generator state that a trial's dice start from. A live fight's own is never looked at. */
export function trialDiceState(seed: number, trial: number): number[] {
  return stateFor(seed, trial, 0)
}

/** The dice that settle how many enemies a trial has, where a line counts them in dice. */
export function countingDice(seed: number, trial: number): SeededDice {
  return new SeededDice(stateFor(seed, trial, 2))
}

/** It gives the fight as it ended, which the study's next trial rewinds. `notes` are written in. */
export function playTrial(
  { run }: Pick<Forecaster, 'run'>,
  study: Study,
  seed: number,
  trial: number,
  notes?: { log?: Log; commands?: Command[] },
) {
  const fight = study.rewind()
  const ctx = { dice: new SeededDice(trialDiceState(seed, trial)), log: notes?.log }
  const player = study.player(fight, new SeededDice(stateFor(seed, trial, 1)))
  const before = Math.max(0, fight.round - 1)
  let allowance = COMMANDS_PER_UNIT_AND_ROUND * (ROUND_CAP + 1) * fight.units.length

  while (fight.ended === null && fight.round - before <= ROUND_CAP) {
    if (allowance-- === 0) throw new Error(`Trial ${trial} of seed ${seed} makes no progress`)
    const command = player.next()
    notes?.commands?.push(command)
    run(fight, command, ctx)
  }
  // The rounds include the one that it started in.
  return { fight, rounds: Math.min(ROUND_CAP, fight.round - before), outcome: player.outcome() }
}
