import type { Combatant, Fight } from '../fight/schema'

/** What a game with vehicles says about them in a fight. The seating itself is shared. */
export interface Riding<F extends Fight = Fight, U extends Combatant = F['units'][number]> {
  isOut(unit: U): boolean
  /** Whether others can ride in it. */
  isVehicle?(unit: U): boolean
  /** A reason of the game's own why it cannot get in, as a sentence. */
  whyNotBoard?(unit: U): string | undefined
  /** The game's own consequences of getting in, changing seats or getting out. */
  afterSeating?(fight: F, unit: U): void
  /** Gives someone who has got out a group of their own, where the game's rules call for one. */
  afterLeaving?(fight: F, unit: U): void
}
