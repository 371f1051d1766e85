import type { Campaign } from '../campaign/schema'
import { systemById } from '../systems/registry'
import { entryChanges, missionChanges } from './changes'
import { contextFor } from './context'
import { planImport } from './merge'
import { USUAL_CHOICES, type Choices } from './plan'
import { readImport } from './read'

let ids = 0

/** An import into a campaign, or into an empty one of a system, with the changes that it shows. */
export async function importInto(
  into: Campaign | string,
  text: string,
  choices?: Partial<Choices>,
) {
  const context = await (typeof into === 'string'
    ? contextFor(systemById(into))
    : contextFor(systemById(into.system), into))
  const result = await readImport(text, context)
  const plan = planImport(result, context, { ...USUAL_CHOICES, ...choices }, () => `id-${ids++}`)
  const campaign = context.schemas.campaign.parse({ ...context.campaign, ...plan.changes })
  const shown = [
    ...plan.entries.flatMap(({ fate, mine, found }) =>
      fate === 'updated' && mine ? entryChanges(mine, found, context) : [],
    ),
    ...plan.missions.flatMap(({ fate, mine, mission }) =>
      fate === 'updated' && mine ? missionChanges(mine, mission, campaign) : [],
    ),
  ].map(({ field, before, after }) => `${field}: ${before} → ${after}`)
  return { plan, campaign, shown }
}
