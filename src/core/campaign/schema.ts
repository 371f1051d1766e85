/** A campaign as it is stored. Import only types from here into code that a page loads. */
import { z, type ZodType } from 'zod'
import { count, side, type Fight } from '../fight/schema'
import { rollTable, type RollTable } from '../tables/schema'
import { condition, recapFields, type Posting, type Recap, type Reopened } from './recap-schema'
import type { MemberState, Named, Shapes } from './shapes'

export type { Recap }

type SchemasOf<S extends Shapes> = { [Part in keyof Shapes]: ZodType<S[Part]> }

/** `vehicle` is the id of a party member or of an encounter's line. */
const ride = z.strictObject({ vehicle: z.string(), seat: z.string() })
const terrain = z.strictObject({ name: z.string(), cover: count })

const entry = z.strictObject({ id: z.string(), tags: z.array(z.string()), notes: z.string() })

const line = z.strictObject({
  id: z.string(),
  /** The id of an entry in the roster or the garage, or '' for a line with a sheet of its own. */
  entry: z.string(),
  /** For an entry that is changed in this encounter, how. The line then has the changed sheet. */
  changes: z.string().optional(),
  /** A number, or dice that are rolled when the fight starts. */
  count: z.string(),
  side,
  /** The id of one of the system's distances, or '' for the usual one. */
  range: z.string(),
  /** Its range to those of the party's groups for which `range` does not hold. */
  ranges: z.array(z.strictObject({ group: z.string(), range: z.string() })),
  /** Lines that name the same group share it. */
  group: z.string(),
  terrain: terrain.nullable(),
  /** The round in which it joins the fight. */
  arrives: z.union([z.int().positive(), z.literal('on call')]),
  hidden: z.boolean(),
  protected: z.boolean(),
  /** The generator keeps it when it rerolls the rest. */
  locked: z.boolean(),
  ride: ride.nullable(),
})

const placement = z.strictObject({
  member: z.string(),
  absent: z.boolean(),
  /** '' is the party's main group. */
  group: z.string(),
  /** A seat in one of this encounter's lines, which goes before the member's usual one. */
  ride: ride.nullable(),
})

const encounter = z.strictObject({
  id: z.string(),
  name: z.string(),
  notes: z.string(),
  /** Only for the party members who are not simply there, in the main group. */
  placements: z.array(placement),
  /** The terrain of the party's groups, by name. */
  grounds: z.array(z.strictObject({ group: z.string(), terrain })),
  /** The figures of the system's field conditions, by id. One that is left out is 0. */
  conditions: z.record(z.string(), count).optional(),
  /** The id of the table that pick-ups are rolled on, or '' for the campaign's first. */
  table: z.string(),
})

const mission = z.strictObject({
  id: z.string(),
  name: z.string(),
  notes: z.string(),
  completed: z.boolean(),
  /** The points that each character got for completing it. */
  award: count,
})

/** The picture itself, already made small. An address would reach outside the app. */
export const portrait = z.strictObject({
  name: z.string(),
  image: z
    .string()
    .max(250_000)
    .regex(/^data:image\/(?:webp|png|jpeg);base64,[\w+/]+=*$/),
})

export type Portrait = z.infer<typeof portrait>
export type Ride = z.infer<typeof ride>
export type Terrain = z.infer<typeof terrain>
export type Placement = z.infer<typeof placement>

export type Entry<Sheet extends Named = Named> = z.infer<typeof entry> & { sheet: Sheet }

/** A character of the party's, or a vehicle that it owns. */
export interface Member<S extends Shapes = Shapes> extends Entry<S['sheet']>, MemberState<S> {
  /** Points from missions, on top of those that the sheet's own level gives. */
  earned: number
  /** Their usual seat in one of the party's vehicles. */
  ride: Ride | null
}

export type Line<S extends Shapes = Shapes> = z.infer<typeof line> & { sheet: S['sheet'] | null }
export type Encounter<S extends Shapes = Shapes> = z.infer<typeof encounter> & { lines: Line<S>[] }
export type Mission<S extends Shapes = Shapes> = z.infer<typeof mission> & {
  encounters: Encounter<S>[]
}

export interface Campaign<S extends Shapes = Shapes> {
  name: string
  system: string
  archived: boolean
  /** Markdown. */
  notes: string
  /** The chosen reading of each house rule. One that is left out has its default. */
  rules: Record<string, string>
  options: S['options']
  party: Member<S>[]
  roster: Entry<S['sheet']>[]
  armory: Entry<S['gear']>[]
  garage: Entry<S['sheet']>[]
  tables: RollTable[]
  missions: Mission<S>[]
  /** Oldest first. */
  recaps: Recap[]
  /** In the order of their places. */
  reopened?: Reopened[]
  /** The last refresh of each measure that a fight has changed. No earlier change still stands. */
  refreshes?: Posting[]
  portraits?: Portrait[]
}

/** Where a prepared fight came from, and how the party stood when it began. */
export interface Outset<S extends Shapes = Shapes> {
  encounter: string
  party: (MemberState<S> & { member: string })[]
}

export type PreparedFight<F extends Fight = Fight, S extends Shapes = Shapes> = F & {
  outset?: Outset<S>
}

/** The stored shapes for one rule system, whole and part by part. */
export function schemasFor<S extends Shapes>(parts: SchemasOf<S>) {
  const { sheet, gear, options } = parts
  const fighter = entry.extend({ sheet })
  const armoryEntry = entry.extend({ sheet: gear })
  const member = entry.extend({ sheet, condition, earned: count, ride: ride.nullable() })
  const wholeEncounter = encounter.extend({
    lines: z.array(line.extend({ sheet: sheet.nullable() })),
  })
  const wholeMission = mission.extend({ encounters: z.array(wholeEncounter) })
  return {
    member,
    entry: fighter,
    armoryEntry,
    encounter: wholeEncounter,
    mission: wholeMission,
    outset: z.strictObject({
      encounter: z.string(),
      party: z.array(z.strictObject({ member: z.string(), sheet, condition })),
    }),
    campaign: z.strictObject({
      name: z.string(),
      system: z.string(),
      archived: z.boolean(),
      notes: z.string(),
      rules: z.record(z.string(), z.string()),
      options,
      party: z.array(member),
      roster: z.array(fighter),
      armory: z.array(armoryEntry),
      garage: z.array(fighter),
      tables: z.array(rollTable),
      missions: z.array(wholeMission),
      ...recapFields(parts),
      portraits: z.array(portrait).optional(),
    }),
  }
}
