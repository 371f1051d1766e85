/** All of a forecaster but how a combatant plays. */
import type { Dice } from '../dice/dice'
import { labelOf } from '../encounter/combatants'
import type { Engine } from '../encounter/engine'
import type { Forecaster, Policies, Shape } from '../forecast/forecaster'
import { at } from '../lookup'
import { distanceBetween } from './fight/distances'
import type { GmCommand } from './fight/gm'
import { waitingIn } from './fight/rounds'
import { foesOf, hasFighters, isUp, winnerOf } from './fight/units'
import type { Fight, Game, Unit } from './game'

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

const SHAPES: readonly [Shape, ...Shape[]] = [
  {
    id: 'squad',
    name: 'Squad',
    text: 'A few trained fighters, perhaps with some mooks.',
    parts: [
      { role: 'regular', lines: [1, 3], count: [1, 4] },
      { role: 'mook', lines: [0, 1], count: [1, 6] },
    ],
  },
  {
    id: 'horde',
    name: 'Horde',
    text: 'Mooks in numbers.',
    parts: [{ role: 'mook', lines: [1, 3], count: [1, 20] }],
  },
  {
    id: 'elite-pair',
    name: 'Elite pair',
    text: 'Two dangerous fighters.',
    parts: [{ role: 'elite', lines: [2, 2], count: [1, 1] }],
  },
  {
    id: 'leader',
    name: 'Leader with followers',
    text: 'One dangerous fighter, with others around.',
    parts: [
      { role: 'elite', lines: [1, 1], count: [1, 1] },
      { role: 'follower', lines: [1, 3], count: [1, 8] },
    ],
  },
]

/** A copy that rules can change in place. It shares sheets and house rules, which they only replace. */
export function copyFight<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyFight) as Value
  const copy = { ...value }
  for (const key in copy) {
    if (typeof copy[key] === 'object' && key !== 'sheet' && key !== 'rules' && key !== 'outset')
      copy[key] = copyFight(copy[key])
  }
  return copy
}

/** Whom a policy shoots at. `worth` is how good a target a foe is. Those who do not focus keep theirs. */
export function chooseFoe<U extends Unit>(
  game: Game,
  fight: Fight<U>,
  unit: U,
  policy: string,
  choices: Dice,
  worth: (foe: U) => number,
): U | undefined {
  const last = unit.target === null ? undefined : fight.units[unit.target]
  if (policy !== 'focus' && last && last.side !== unit.side && isUp(game, last)) return last
  let best: U[] = []
  let most = -Infinity
  for (const foe of foesOf(game, fight, unit)) {
    const score =
      policy === 'focus' ? worth(foe) : policy === 'spread' ? -distanceBetween(fight, unit, foe) : 0
    if (score > most) [best, most] = [[foe], score]
    else if (score === most) best.push(foe)
  }
  return policy === 'focus' || best.length < 2 ? best[0] : best[choices.roll(1, best.length) - 1]
}

export interface Playing<U extends Unit, F extends Fight<U>, C> {
  engine: Engine<F, C | GmCommand>
  sample(campaign: string, seed: number): F
  /** The next command, while no side has won. */
  next(fight: F, policies: Policies, choices: Dice): C | GmCommand
  /** Whether the fight can end here. A game in which the fallen still fire says no until they have. */
  canEnd?(fight: F): boolean
  /** What each policy does, where the usual words are not true of this game. */
  policyTexts?: Record<(typeof POLICIES)[number]['id'], string>
  /** What `taken` and `dealt` count, such as `Damage`. */
  harm: string
  /** Nothing for a sheet that cannot fight. `might` only orders the generator's search. */
  cast(sheet: U['sheet']): { role: 'mook' | 'regular' | 'elite'; might: number } | undefined
}

/** Those on call come in once their side has no one else. */
function reserves(game: Game, fight: Fight): GmCommand | undefined {
  const group = fight.groups.find(
    (one) =>
      one.arrives === null &&
      waitingIn(fight, one).length > 0 &&
      !fight.units.some((unit) => unit.side === one.side && isUp(game, unit)),
  )
  return group && { type: 'bringIn', group: group.id }
}

export function forecasterOf<U extends Unit, F extends Fight<U>, C>(
  game: Game<U, F>,
  own: Playing<U, F, C>,
): Forecaster<F, C | GmCommand, U['sheet']> {
  const attacksIn = ({ units }: Fight) => units.reduce((total, { attacks }) => total + attacks, 0)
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
    study(start, policies) {
      const party = start.units.filter(
        ({ side, presence }) => side === 'party' && presence !== 'removed',
      )
      return {
        members: party.map((unit) => ({ name: labelOf(unit), size: 1 })),
        copy: () => copyFight(start),
        player: (fight, choices) => ({
          next() {
            const winner = (own.canEnd?.(fight) ?? true) ? winnerOf(game, fight) : null
            return winner
              ? { type: 'end', winner }
              : (reserves(game, fight) ?? own.next(fight, policies, choices))
          },
          outcome() {
            const pairs = party.map((was) => ({ was, now: at(fight.units, was.id) }))
            return {
              attacks: attacksIn(fight) - attacksIn(start),
              someoneDown: pairs.some(({ now }) => game.isOut(now)),
              figures: pairs.flatMap(({ was, now }) => [
                Number(game.isOut(now)),
                now.taken - was.taken,
                now.dealt - was.dealt,
              ]),
            }
          },
        }),
      }
    },
    sample: async () => own.sample('sample', 0),
    shapes: SHAPES,
    roles: {
      mook: 'mooks',
      regular: 'trained fighters',
      elite: 'dangerous fighters',
      follower: 'mooks or trained fighters',
    },
    castingOf(sheet) {
      const { role, might = 0 } = own.cast(sheet) ?? {}
      return {
        roles: role === undefined ? [] : role === 'elite' ? [role] : [role, 'follower'],
        might,
      }
    },
  }
}
