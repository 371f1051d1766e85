import { z } from 'zod'
import type * as shared from '../../../campaign/schema'
import type { Workbench } from '../../../definition/builders'
import { count } from '../../../fight/schema'
import { talent, type Gear, type Profile } from '../sheet/schema'

export const options = z.strictObject({
  talents: z.strictObject({
    /** The names of the game's talents that this campaign does without. */
    off: z.array(z.string()),
    /** Other costs for the game's talents, by name. */
    costs: z.record(z.string(), count),
    own: z.array(talent),
  }),
})

export type Options = z.infer<typeof options>

export interface Shapes {
  sheet: Profile
  gear: Gear
  options: Options
}

export type Campaign = shared.Campaign<Shapes>
export type Encounter = shared.Encounter<Shapes>
export type Line = shared.Line<Shapes>
export type Bench = Workbench<Shapes>
export type Member = shared.Member<Shapes>
