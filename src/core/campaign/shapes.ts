import type { Wear } from '../definition/gauges'

export interface Named {
  name: string
}

/** The parts of a campaign that only its rule system can read. */
export interface Shapes {
  /** Anyone or anything that fights. */
  sheet: Named
  gear: Named
  /** The campaign's own changes to the game, beyond house rules. */
  options: object
}

/** All of a party member that a fight can change. A `condition` of null is fresh. */
export interface MemberState<S extends Shapes = Shapes> {
  sheet: S['sheet']
  condition: Wear | null
}
