import type { Campaign } from '@core/campaign/schema'
import { fight, type Fight } from '@core/encounter/schema'
import { z } from 'zod'
import type { Ref } from './layout'

const common = {
  id: z.string(),
  name: z.string(),
  system: z.string(),
  /** Milliseconds since 1970. */
  savedAt: z.number(),
}

/** What a list shows of a document. */
export const summary = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('campaigns'), ...common, archived: z.boolean() }),
  z.object({
    kind: z.literal('fights'),
    ...common,
    campaign: z.string(),
    round: z.int(),
    ended: fight.shape.ended,
  }),
])

export type Summary = z.infer<typeof summary>
export type CampaignSummary = Extract<Summary, { kind: 'campaigns' }>
export type FightSummary = Extract<Summary, { kind: 'fights' }>

/** `state` must have passed its kind's schema. */
export function summarise({ kind, id }: Ref, state: object, savedAt: number): Summary {
  if (kind === 'campaigns') {
    const { name, system, archived } = state as Campaign
    return { kind, id, name, system, archived, savedAt }
  }
  const { name, system, campaign, round, ended } = state as Fight
  return { kind, id, name, system, campaign, round, ended, savedAt }
}
