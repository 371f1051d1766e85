import { DEFAULT_SYSTEM, systemById } from '@core/systems/registry'
import { router } from '../app/router'
import { campaignAt, whereabouts } from '../palette/whereabouts'
import { lessonNumber } from './progress'

/** It takes a fresh sample fight, so that no fight of the GM's own is practised on. */
export async function startTour(): Promise<void> {
  const { campaign } = whereabouts()
  const system = campaign ? systemById((await campaignAt(campaign)).system) : DEFAULT_SYSTEM
  const { startSample } = await import('../campaigns/manage')
  await router.push(await startSample(system))
  lessonNumber.value = 0
}
