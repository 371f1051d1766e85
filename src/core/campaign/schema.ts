import { z } from 'zod'

export const campaign = z.strictObject({
  name: z.string(),
  system: z.string(),
  /** The chosen reading of each house rule. One that is left out has its default. */
  rules: z.record(z.string(), z.string()),
})

export type Campaign = z.infer<typeof campaign>
