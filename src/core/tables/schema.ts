import { z } from 'zod'

const tableRow = z.strictObject({ from: z.int(), to: z.int(), text: z.string() })

export const rollTable = z.strictObject({
  id: z.string(),
  name: z.string(),
  /** What the rule system uses it for, such as `pick-up`. */
  use: z.string(),
  /** Dice notation. */
  dice: z.string(),
  rows: z.array(tableRow),
  /** The headings of a result that has several columns. Each row's text holds them too. */
  columns: z.array(z.string()).optional(),
  /** Its rows are edited by weight, and its dice and totals follow from that. */
  weighted: z.boolean().optional(),
})

export type TableRow = z.infer<typeof tableRow>
export type RollTable = z.infer<typeof rollTable>
