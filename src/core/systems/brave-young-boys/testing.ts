import type { Rules } from '../../definition/game'
import { ScriptedDice } from '../../dice/dice'
import { Log } from '../../fight/context'
import { Scene, type Cast } from '../../testing/scene'
import { engine, type Command } from './engine'
import type { Fight } from './fight/state'
import { game } from './game'

/** Starts a round in which the order is that of the cast. */
export function nextRound({ fight }: { fight: Fight }): void {
  const typed = fight.units.map(({ id }) => ({ unit: id, roll: 99 - id }))
  engine.run(fight, { type: 'nextRound', typed }, { dice: new ScriptedDice([]), log: new Log() })
}

export function scene(cast: Cast[], rules: Rules = {}) {
  const play = new Scene(game, engine, cast, rules)
  nextRound(play)
  return play
}

export function shot(roll?: number | number[], unit = 0, target = 1): Command {
  return { type: 'attack', unit, target, roll }
}
