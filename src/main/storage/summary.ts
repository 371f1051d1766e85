import type { Campaign } from '@core/campaign/schema'
import { fight, type Fight } from '@core/fight/schema'
import { hostname } from 'node:os'
import { z } from 'zod'
import { digest } from './digest'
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

/** Stands for the computer that saved it. Format 1 did not say. */
const savedOn = z.string().optional()

export const thisComputer = () => digest(hostname()).slice(0, 8)
export const isFromElsewhere = ({ savedOn = thisComputer() }: Saved) => savedOn !== thisComputer()

/** What a list shows of a document. */
export const summary = z.discriminatedUnion('kind', [
  campaignGlance.extend({
    sequence,
    savedOn,
    /** Some of its recaps have not reached this folder, so it is not known which fights count. */
    incomplete: z.boolean(),
  }),
  fightGlance.extend({ sequence, savedOn }),
])

export type Summary = z.infer<typeof summary>
export type CampaignSummary = Extract<Summary, { kind: 'campaigns' }>
export type FightSummary = Extract<Summary, { kind: 'fights' }> & { savedElsewhere?: boolean }
export type Saved = Pick<Summary, 'savedAt' | 'sequence' | 'savedOn'>

/** `state` must have passed its kind's schema. */
export function summarise(
  { kind, id }: Ref,
  state: object,
  { savedAt, sequence, savedOn }: Saved,
  incomplete = false,
): Summary {
  if (kind === 'campaigns') {
    const { name, system, archived } = state as Campaign
    return { kind, id, name, system, archived, incomplete, savedAt, sequence, savedOn }
  }
  const { name, system, campaign, round, ended } = state as Fight
  return { kind, id, name, system, campaign, round, ended, savedAt, sequence, savedOn }
}
