/** What a rule system knows about chances. Its answers are plain data, so they can cross to a worker. */
import type { Budget } from '../dice/budget'
import type { Distribution } from '../dice/distribution'
import type { Fight, Side } from '../fight/schema'

/** One attack, in the words of the system's stat lines. */
export interface Question {
  attacker: string
  weapon: string
  target: string
  /** Without it, the system picks one that suits the weapon. */
  range?: string | undefined
  cover?: number | undefined
  /** The target has closed in. */
  closing?: boolean | undefined
  /** The system's own flags, by name. One that takes no value is `true`. */
  flags?: Readonly<Record<string, string | true>>
  /** A campaign's house rules. Without them, the default rulings hold. */
  rules?: Readonly<Record<string, string>>
}

/** An option that one system adds to `rangefinder odds`. */
export interface Flag {
  /** Such as `full-auto`. */
  name: string
  /** What help calls its value, if it takes one. */
  value?: string
  text: string
}

export interface Chances {
  hitChance: number
  /** The chance that the attack takes the target out. */
  dropChance: number
  /** Left out where a system has no single damage number. */
  meanDamage?: number
}

export interface Answer extends Chances {
  /** Not capped by what the target has left. Left out with `meanDamage`. */
  damage?: Distribution
  /** The least damage that takes the target out, where one figure does. */
  dropsAt?: number
  /** In place of `damage`, the ways that the attack can end. Their chances sum to 1. */
  outcomes?: { label: string; chance: number; drops: boolean }[]
  /** The numbers that the odds rest on, each with its parts. */
  working: { label: string; text: string }[]
}

/** One way for one combatant to attack another. */
export interface Threat extends Chances {
  /** Such as the weapon and the range. */
  label: string
  /** The chance that it does any harm at all. */
  harmChance: number
  /** It takes a special tactic, so it is listed but does not stand for the pair. */
  special: boolean
}

/** A combatant in the threat matrix, or several that are alike. */
export interface Contender {
  name: string
  side: Side
  attacks: boolean
  /** It can be attacked. */
  exposed: boolean
}

export interface Matchups {
  contenders: Contender[]
  /** Takes positions in `contenders`. It may refuse. */
  threats(attacker: number, target: number, budget: Budget): Threat[]
}

export interface StandIn {
  label: string
  /** Its stat line. */
  text: string
}

export interface Odds<F extends Fight = Fight> {
  /** A question for help to show. */
  example: Required<Pick<Question, 'attacker' | 'weapon' | 'target' | 'range'>>
  /** What `--range` and `--cover` mean here. */
  words: { range: string; cover: string }
  flags: readonly Flag[]
  /** What to try a weapon with while it is being built. The first of each is the default. */
  standIns: {
    attackers: readonly StandIn[]
    targets: readonly StandIn[]
    ranges: readonly string[]
  }
  /** It throws a `Refusal` for what it cannot read, and for an attack that cannot be made. */
  ask(question: Question, budget?: Budget): Answer
  /** Who could attack whom in a fight that has not begun, reinforcements included. */
  matchups(fight: F): Matchups
}

/** What every screen and the command line say of a system that has no odds. */
export const noOddsText = ({ name }: { name: string }) =>
  `${name} has no exact odds. Its attacks can still be rolled in a fight.`
