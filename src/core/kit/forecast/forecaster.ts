/** All of a forecaster but how a combatant plays. */
import type { Command } from '../../definition/commands'
import { labelOf } from '../../encounter/combatants'
import type { Engine } from '../../encounter/engine'
import { hasFighters } from '../../fight/victory'
import { fightCopier } from '../../forecast/copy'
import type { Forecaster, Outcome } from '../../forecast/forecaster'
import type { GmCommand } from '../fight/gm'
import { isWaiting } from '../fight/rounds'
import { unitAt } from '../fight/units'
import type { Fight, Game, Unit } from '../game'
import { castingOf, ROLES, SHAPES, type Cast } from './shapes'
import { Sides } from './sides'

const POLICIES = [
  {
    id: 'focus',
    name: 'Focus fire',
    text: 'Everyone shoots at the foe who is easiest to drop, and uses cover.',
  },
  {
    id: 'spread',
    name: 'Spread fire',
    text: 'Each shoots at one of the nearest foes, and uses cover.',
  },
  {
    id: 'careless',
    name: 'Careless',
    text: 'Each shoots at anyone, and gives no thought to cover.',
  },
] as const

export interface Playing<U extends Unit, F extends Fight<U>, C extends Command> {
  engine: Engine<F, C | GmCommand>
  sample(campaign: string, seed: number): F
  /** Plays one fight. Each call gives the next command, while no side has won. */
  player(fight: F, sides: Sides<U>): () => C | GmCommand
  /** Whether the fight can end here. A game in which the fallen still fire says no until they have. */
  canEnd?(fight: F): boolean
  /** What each policy does, where the usual words are not true of this game. */
  policyTexts?: Record<(typeof POLICIES)[number]['id'], string>
  /** What `taken` and `dealt` count, such as `Damage`. */
  harm: string
  /** Nothing for a sheet that cannot fight. */
  cast(sheet: U['sheet']): Cast | undefined
}

function attacksIn({ units }: Fight): number {
  let total = 0
  for (const { attacks } of units) total += attacks
  return total
}

/** `party` is as it was at the start. */
function outcomeOf(game: Game, fight: Fight, party: readonly Unit[], attacks: number): Outcome {
  const outcome: Outcome = { attacks, someoneDown: false, figures: [] }
  for (const was of party) {
    const now = unitAt(fight, was.id)
    const out = game.isOut(now) && !game.isOut(was)
    if (out) outcome.someoneDown = true
    outcome.figures.push(Number(out), now.taken - was.taken, now.dealt - was.dealt)
  }
  return outcome
}

export function forecasterOf<U extends Unit, F extends Fight<U>, C extends Command>(
  game: Game<U, F>,
  own: Playing<U, F, C>,
): Forecaster<F, C | GmCommand, U['sheet']> {
  const worded = ({ id, name, text }: (typeof POLICIES)[number]) => ({
    id,
    name,
    text: own.policyTexts?.[id] ?? text,
  })
  const [first, ...others] = POLICIES
  return {
    run: own.engine.run,
    policies: [worded(first), ...others.map(worded)],
    measures: [
      { id: 'taken', name: `${own.harm} taken` },
      { id: 'dealt', name: `${own.harm} dealt` },
    ],
    hasFighters: (fight, side) => hasFighters(game, fight, side),
    study(given, policies) {
      const copy = fightCopier(given)
      const start = copy()
      const party = start.units.filter(
        ({ side, presence }) => side === 'party' && presence !== 'removed',
      )
      const onCall = start.groups.filter(
        (group) => group.arrives === null && isWaiting(start, group),
      )
      const attacksBefore = attacksIn(start)
      return {
        members: party.map((unit) => ({ name: labelOf(unit), size: 1 })),
        copy,
        player(fight, choices) {
          const sides = new Sides<U>(game, fight, policies, choices)
          const play = own.player(fight, sides)
          const reserves = [...onCall]
          let counted: number | undefined
          return {
            next() {
              if (counted !== fight.round) sides.count()
              counted = fight.round
              const winner = (own.canEnd?.(fight) ?? true) ? sides.winner() : null
              if (winner) return { type: 'end', winner }
              // Those on call come in once their side has no one else.
              for (const group of reserves) {
                if (sides.hasAnyoneUp(group.side)) continue
                reserves.splice(reserves.indexOf(group), 1)
                counted = undefined
                return { type: 'bringIn', group: group.id }
              }
              return play()
            },
            outcome: () => outcomeOf(game, fight, party, attacksIn(fight) - attacksBefore),
          }
        },
      }
    },
    sample: async () => own.sample('sample', 0),
    shapes: SHAPES,
    roles: ROLES,
    castingOf: (sheet) => castingOf(own.cast(sheet)),
  }
}
