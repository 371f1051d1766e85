import type { Campaign } from '@core/campaign/schema'
import { buildReference, type Filed } from '@core/reference/articles'
import type { RuleSystem } from '@core/definition/system'

/** A system's reference, as a campaign plays it if the campaign is one of that system's. */
export async function loadReference(system: RuleSystem, campaign?: Campaign): Promise<Filed[]> {
  const own = campaign?.system === system.id ? campaign : undefined
  const [written = [], terms, { rulings }] = await Promise.all([
    system.reference?.(),
    system.terms?.(),
    system.tracker(),
  ])
  return buildReference(
    [...written, ...(terms?.all(own?.options) ?? [])],
    rulings,
    own?.rules ?? {},
  )
}
