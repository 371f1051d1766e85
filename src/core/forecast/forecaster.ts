/** Makes a system's forecaster from its rules and its tactics. */
import type { Command as AnyCommand } from '../definition/commands'
import type { Casting, Policies, Tactics } from '../definition/tactics'
import type { Dice } from '../dice/dice'
import type { Engine } from '../fight/engine'
import type { Fight, Side } from '../fight/schema'
import { hasFighters } from '../fight/victory'
import { oncePer } from '../memo'
import { Refusal } from '../refusal'
import { Casualties, harmMeasures, rowForEach } from './casualties'
import { Foes } from './foes'
import { USUAL_POLICIES } from './policies'
import { Referee } from './referee'
import { rewindableCopy } from './rewind'
import { USUAL_GENERATOR } from './shapes'

/** What a system's player has to work with in one trial. */
export interface TrialContext<F extends Fight> {
  fight: F
  /** The policies' own dice. The fight's dice are left to the rules, so a trial replays at the table. */
  choices: Dice
  foes: Foes<F>
  casualties: Casualties<F>
}

/** A system's tactics, as its definition gives them. */
export type SystemTactics<F extends Fight = Fight, Command = AnyCommand, Sheet = unknown> = Tactics<
  F,
  Command,
  Sheet,
  TrialContext<F>
>

/** All that the forecast and the generator ask of a rule system. */
export type Forecaster = ReturnType<typeof createForecaster>
export type Study = ReturnType<Forecaster['study']>

export function createForecaster(
  { game, run }: Engine,
  tactics: SystemTactics,
  sample: (campaign: string, seed: number) => Fight,
) {
  const { measures = harmMeasures('Damage'), cast, partyRows = rowForEach } = tactics

  /** What is worked out once about a fight, for all the trials that start from it. */
  function study(start: Fight, policies: Policies) {
    const rows = partyRows(start)
    const newPlayer = tactics.players(start, policies)
    return {
      /** The rows of the party's table, with how many combatants each stands for. */
      members: rows.map(({ name, units }) => ({ name, size: units.length })),
      /** The fight at its start, for the rules to change in place. It undoes the last trial's fight. */
      rewind: rewindableCopy(start, tactics.constantFields),
      /** Each call of `next` gives a command, and the last one ends the fight. */
      player(fight: Fight, choices: Dice) {
        const casualties = new Casualties(game, fight, rows, measures)
        const foes = new Foes(game, fight, policies, choices)
        const referee = new Referee(game, fight)
        const player = newPlayer({ fight, choices, foes, casualties })

        function next(): AnyCommand {
          casualties.afterCommand()
          const reaction = player.react?.()
          if (reaction) return reaction
          const verdict = referee.verdict()
          if (verdict?.type === 'bringIn') {
            foes.lookAgain()
            player.onWave?.()
          }
          return verdict ?? player.next()
        }
        return { next, outcome: () => casualties.outcome() }
      },
    }
  }

  return {
    run,
    policies: tactics.policies ?? USUAL_POLICIES,
    measures: measures.map(({ id, name }) => ({ id, name })),
    /** Whether a side has anyone to fight, here or on the way. */
    hasFighters: (fight: Fight, side: Side) => hasFighters(game, fight, side),
    study,
    sample: () => sample('sample', 0),
    ...(tactics.generator ?? USUAL_GENERATOR),
    cast: oncePer<object, Casting>(cast),
  }
}

/** The part of a rule system that names it and may give a forecaster. */
interface MayForecast {
  name: string
  forecaster?(): Promise<Forecaster>
}

/** What every screen and the command line say of a system that has no forecaster. */
export const noForecastText = ({ name }: MayForecast) =>
  `${name} has no tactics to play a fight by, so it has no forecast and no generator.`

export async function loadForecaster(system: MayForecast): Promise<Forecaster> {
  if (!system.forecaster) throw new Refusal(noForecastText(system))
  return system.forecaster()
}
