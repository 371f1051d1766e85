import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/fight/schema'
import { openDocument } from '../api/saved-document'
import { router } from '../app/router'
import { useFight } from '../tracker/fight-store'

/** The fight on the screen, if there is one, and the id of the campaign that the GM is in. */
export function whereabouts(): { fight?: Fight; campaign?: string } {
  const { params } = router.currentRoute.value
  const fight = params.fight ? useFight().fight : undefined
  return { fight, campaign: fight?.campaign ?? params.campaign?.toString() }
}

export async function campaignAt(id: string): Promise<Campaign> {
  return (await openDocument<Campaign>('campaigns', id)).doc.value.state
}
