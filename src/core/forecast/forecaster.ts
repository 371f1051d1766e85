/** Makes a system's forecaster from its rules and its tactics. */
import type { Command as AnyCommand } from '../definition/commands'
import type { Casting, Policies, Policy, Shape, Tactics } from '../definition/tactics'
import type { Dice } from '../dice/dice'
import type { Engine } from '../fight/engine'
import type { Fight, Side } from '../fight/schema'
import type { Table } from '../fight/table'
import { hasFighters } from '../fight/victory'
import { oncePer } from '../memo'
import { Refusal } from '../refusal'
import { Casualties, harmMeasures, rowForEach, type Outcome } from './casualties'
import { Foes } from './foes'
import { USUAL_POLICIES } from './policies'
import { Referee, type Verdict } from './referee'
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

/** What is worked out once about a fight, for all the trials that start from it. */
export interface Study<F extends Fight, Command> {
  /** The rows of the party's table, with how many combatants each stands for. */
  members: { name: string; size: number }[]
  /** The fight at its start, for the rules to change in place. It undoes the last trial's fight. */
  rewind(): F
  /** Each call of `next` gives a command, and the last one ends the fight. */
  player(fight: F, choices: Dice): { next(): Command; outcome(): Outcome }
}

/** All that the forecast and the generator ask of a rule system. */
export interface Forecaster<F extends Fight = Fight, Command = AnyCommand, Sheet = unknown> {
  run(fight: F, command: Command, table: Table): void
  policies: readonly [Policy, ...Policy[]]
  measures: readonly { id: string; name: string }[]
  /** Whether a side has anyone to fight, here or on the way. */
  hasFighters(fight: F, side: Side): boolean
  study(start: F, policies: Policies): Study<F, Command>
  sample(): F
  shapes: readonly [Shape, ...Shape[]]
  roles: Readonly<Record<string, string>>
  cast(sheet: Sheet): Casting
}

export function createForecaster<F extends Fight, Command extends AnyCommand, Sheet extends object>(
  { game, run }: Engine<F, Command | Verdict>,
  tactics: SystemTactics<F, Command | Verdict, Sheet>,
  sample: (campaign: string, seed: number) => F,
): Forecaster<F, Command | Verdict, Sheet> {
  const { measures = harmMeasures('Damage'), cast, partyRows = rowForEach } = tactics

  function study(start: F, policies: Policies): Study<F, Command | Verdict> {
    const rows = partyRows(start)
    const newPlayer = tactics.players(start, policies)
    return {
      members: rows.map(({ name, units }) => ({ name, size: units.length })),
      rewind: rewindableCopy(start, tactics.constantFields),
      player(fight, choices) {
        const casualties = new Casualties(game, fight, rows, measures)
        const foes = new Foes(game, fight, policies, choices)
        const referee = new Referee(game, fight)
        const player = newPlayer({ fight, choices, foes, casualties })

        function next(): Command | Verdict {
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
    hasFighters: (fight, side) => hasFighters(game, fight, side),
    study,
    sample: () => sample('sample', 0),
    ...(tactics.generator ?? USUAL_GENERATOR),
    cast: oncePer(cast),
  }
}

/** The part of a rule system that names it and may give a forecaster. */
export interface MayForecast {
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
