import content from '@resources/run-and-gun/starter.json'
import missions from '@resources/run-and-gun/starter-mission.json'
import * as shared from '../../../import/starter'
import type { Campaign } from '../campaign/schema'
import { game } from '../game'
import { importing } from './reader'

export const starter = { ...content, missions }

/** For tests, which want it without waiting for the reader to load. */
export const starterCampaign = (name: string) =>
  shared.starterCampaign(game, importing, starter, name) as Campaign
