import type { Campaign } from '@core/campaign/schema'
import { fight, type Fight } from '@core/encounter/schema'
import { z } from 'zod'
import { fileName, type Ref } from './layout'

const common = {
  id: fileName,
  name: z.string(),
  system: z.string(),
  /** Milliseconds since 1970, for showing. A clock can be wrong, so nothing is ordered by it. */
  savedAt: z.number(),
}

const campaignGlance = z.object({ kind: z.literal('campaigns'), ...common, archived: z.boolean() })
const fightGlance = z.object({
  kind: z.literal('fights'),
  ...common,
  campaign: z.string(),
  round: z.int(),
  ended: fight.shape.ended,
})

/** What the first line of a file says of its document, in every format. */
export const glance = z.discriminatedUnion('kind', [campaignGlance, fightGlance])

/** Rises with every save in the data folder, and so tells which of two documents is the later. */
const sequence = z.number()

/** What a list shows of a document. */
export const summary = z.discriminatedUnion('kind', [
  campaignGlance.extend({
    sequence,
    /** Some of its recaps have not reached this folder, so it is not known which fights count. */
    incomplete: z.boolean(),
  }),
  fightGlance.extend({ sequence }),
])

export type Glance = z.infer<typeof glance>
export type Summary = z.infer<typeof summary>
export type CampaignSummary = Extract<Summary, { kind: 'campaigns' }>
export type FightSummary = Extract<Summary, { kind: 'fights' }>
export type Saved = Pick<Summary, 'savedAt' | 'sequence'>

/** `state` must have passed its kind's schema. */
export function summarise(
  { kind, id }: Ref,
  state: object,
  { savedAt, sequence }: Saved,
  incomplete = false,
): Summary {
  if (kind === 'campaigns') {
    const { name, system, archived } = state as Campaign
    return { kind, id, name, system, archived, incomplete, savedAt, sequence }
  }
  const { name, system, campaign, round, ended } = state as Fight
  return { kind, id, name, system, campaign, round, ended, savedAt, sequence }
}
