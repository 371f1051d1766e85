import { z } from 'zod'
import * as shared from '../../../campaign/schema'
import { count } from '../../../encounter/schema'
import { gear, profile, talent, type Gear, type Profile } from '../sheet/schema'

/** All of it is what is missing, so it stays right when the sheet's own numbers change. */
const condition = z.strictObject({
  damage: count,
  /** Points and ammo that were gained beyond the full amount count below 0. */
  bpSpent: z.int(),
  fpSpent: z.int(),
  /** By the weapon's name. Weapons of one name are told apart by their order. */
  ammoSpent: z.array(z.strictObject({ weapon: z.string(), rounds: z.int() })),
  /** For a boss that the party owns, the damage to each section. */
  sections: z.array(count),
  /** Dead, or wrecked. */
  dead: z.boolean(),
})

const options = z.strictObject({
  talents: z.strictObject({
    /** The names of the game's talents that this campaign does without. */
    off: z.array(z.string()),
    /** Other costs for the game's talents, by name. */
    costs: z.record(z.string(), count),
    own: z.array(talent),
  }),
})

export type Wear = z.infer<typeof condition>
export type Options = z.infer<typeof options>

export interface Shapes {
  sheet: Profile
  gear: Gear
  condition: Wear
  options: Options
}

export type Campaign = shared.Campaign<Shapes>
export type Encounter = shared.Encounter<Shapes>
export type Line = shared.Line<Shapes>
export type Member = shared.Member<Shapes>
export type Kit = shared.Kit<Shapes>

export const stored = shared.schemasFor<Shapes>({ sheet: profile, gear, condition, options })
