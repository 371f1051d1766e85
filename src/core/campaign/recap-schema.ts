/** What a campaign stores about its fights. Import only types from here into code that a page loads. */
import { z, type ZodType } from 'zod'
import { count, fight, side } from '../fight/schema'
import type { Named } from './shapes'

/** A party member's `Wear`, or null for one who is fresh. */
export const condition = z
  .strictObject({
    spent: z.array(z.strictObject({ gauge: z.string(), amount: z.int() })),
    dead: z.literal(true).optional(),
  })
  .nullable()

/** A change to one measure of one party member, such as 20 more damage or one more Vest. */
const effect = z.strictObject({
  member: z.string(),
  measure: z.string(),
  by: z.int(),
  /** How much of a fall may go below 0, as with ammo that was found beyond a full load. */
  surplus: count.optional(),
  /** How far a rise may go. An effect says so only if the fight took it beyond the usual limit. */
  max: z.int().optional(),
})

/** An effect as it reached the party. With a `by` of 0, it only notes how the measure stood. */
const posting = effect.extend({
  /** Orders the postings of all of a campaign's fights. */
  order: count,
  from: z.int(),
  to: z.int(),
  /** A refresh put the measure back to 0. */
  refresh: z.literal(true).optional(),
  /** The member or the weapon was gone, so it changed nothing. */
  missed: z.literal(true).optional(),
})

const owed = z.strictObject({
  /** The same at every ending of its fight. */
  id: z.string(),
  /** Why it is owed, such as “For defeating Conscripts”. */
  reason: z.string(),
  /** The party member who earned it, or ''. */
  member: z.string(),
  /** The id of the table that it is rolled on. */
  table: z.string(),
  /** The roll, where the fight ended between the roll and the handing out. */
  total: z.int().optional(),
})

const claim = z.strictObject({ owed: z.string(), lines: z.array(z.string()) })

const recap = z.strictObject({
  /** The fight's id. A fight has one recap at most, so its results count once. */
  id: z.string(),
  /** The change to the fight that these results are from. */
  stamp: z.string(),
  name: z.string(),
  /** The id of the encounter that it was prepared as, or ''. */
  encounter: z.string(),
  /** Milliseconds since 1970. */
  endedAt: z.number(),
  winner: fight.shape.ended.unwrap(),
  rounds: count,
  columns: z.array(z.string()),
  rows: z.array(z.strictObject({ side, name: z.string(), cells: z.array(z.string()) })),
  loot: z.array(z.string()),
  notes: z.string(),
  /** Each party member who was in it, and what it did to them in words. */
  members: z
    .array(z.strictObject({ member: z.string(), name: z.string(), text: z.string() }))
    .optional(),
  /** The pick-ups that were still owed at its last ending, claimed since or not. */
  owed: z.array(owed).optional(),
})

/** The fields of a campaign that hold all this. */
export function recapFields({ sheet, gear }: Record<'sheet' | 'gear', ZodType<Named>>) {
  const state = z.strictObject({ sheet, condition })
  /** The gear or the sheet that a measure counts, so that it can be given back. */
  const thing = z.union([gear, sheet]).optional()
  const postings = z.array(posting.extend({ thing }))
  const whole = recap.extend({
    /** How format version 1 kept what a fight did to the party. It is empty beside `postings`. */
    carried: z.array(z.strictObject({ member: z.string(), before: state, after: state })),
    /** All that the fight has passed on, over all of its endings. */
    postings: postings.optional(),
    /** The pick-ups that were claimed on the recap. One counts for as long as the fight owes it. */
    claims: z.array(claim.extend({ effects: z.array(effect.extend({ thing })) })).optional(),
  })
  const sheets = z.strictObject({ before: sheet, after: sheet })
  const reopened = z.strictObject({
    recap: whole,
    /** Its position among all recaps, those that are taken back included. */
    place: count,
    /** The `order` of the postings that took it back. */
    order: count,
    /** The recap's postings, and then those. */
    postings,
    /** How the members whom it changed had been. A sheet is here only if that changed too. */
    party: z.array(z.strictObject({ member: z.string(), condition, sheet: sheets.optional() })),
  })
  return {
    recaps: z.array(whole),
    reopened: z.array(reopened).optional(),
    refreshes: postings.optional(),
  }
}

type Stored = Required<z.infer<z.ZodObject<ReturnType<typeof recapFields>>>>

export type Recap = Stored['recaps'][number]
/** A recap whose ending was undone, with what it takes to put it back just as it was. */
export type Reopened = Stored['reopened'][number]
export type Posting = Stored['refreshes'][number]
export type Effect = z.infer<typeof effect> & Pick<Posting, 'thing'>
export type Owed = z.infer<typeof owed>
