import { z } from 'zod'

const path = z.array(z.union([z.string(), z.int()]))

const patch = z.discriminatedUnion('op', [
  z.strictObject({ op: z.enum(['add', 'replace', 'remove']), path, value: z.unknown().optional() }),
  /** In a long text, puts `value` in place of the `length` characters that start at `from`. */
  z.strictObject({
    op: z.literal('retype'),
    path,
    from: z.int().nonnegative(),
    length: z.int().nonnegative(),
    value: z.string(),
  }),
])

export const logLine = z.strictObject({
  kind: z.enum(['heading', 'event', 'warning']),
  text: z.string(),
  /** The arithmetic behind the line. */
  detail: z.string().optional(),
  /** Ids of our rulings that the line rests on. */
  rulings: z.array(z.string()).optional(),
})

export const step = z.strictObject({
  label: z.string(),
  /** The action goes on after this step, as an attack does between its windows. */
  open: z.boolean(),
  /** A mere choice, such as a target. It does not name the action that it is part of, or end redo. */
  minor: z.boolean(),
  /** Undoing back to before this step reopens an applied attack. */
  reopens: z.boolean(),
  patches: z.array(patch),
  inverse: z.array(patch),
  lines: z.array(logLine),
})

export const edit = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('do'), step }),
  z.strictObject({ kind: z.literal('undo'), count: z.int().positive() }),
  z.strictObject({ kind: z.literal('redo') }),
])

/** An edit on its way to storage. The id makes sending it twice harmless. */
export const change = z.strictObject({ id: z.string().min(1), edit })

/** All that a campaign's or a fight's file holds. Its kind's own schema checks `state`. */
export const doc = z.strictObject({
  formatVersion: z.int().positive(),
  id: z.string(),
  /** How many changes it has had. */
  revision: z.int().nonnegative(),
  lastChange: z.string(),
  state: z.unknown(),
  past: z.array(step),
  /** What can be redone, a list of steps for each undo, the next one last. */
  future: z.array(z.array(step)),
  /** How many pages of log lie before `past`. */
  logPages: z.int().nonnegative(),
})

export type LogLine = z.infer<typeof logLine>
export type Patch = z.infer<typeof patch>
export type Step = z.infer<typeof step>
export type Edit = z.infer<typeof edit>
export type Change = z.infer<typeof change>
export type Doc<State> = Omit<z.infer<typeof doc>, 'state'> & { state: State }
