import { misplaced } from '../../encounter/links'
import type { Schemas } from '../system'
import { stored } from './campaign/schema'
import { fight } from './fight/schema'

export const schemas: Schemas = {
  fight: fight.extend({ outset: stored.outset.optional() }),
  campaign: stored.campaign,
  references: misplaced,
}
