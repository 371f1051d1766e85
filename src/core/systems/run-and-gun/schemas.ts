import { referenceCheck } from '../../encounter/links'
import type { Schemas } from '../system'
import { stored } from './campaign/schema'
import { links } from './fight/links'
import { fight } from './fight/schema'
import { isVehicle } from './fight/units'
import { impossibility } from './sheet/profiles'

export const schemas: Schemas = {
  fight: fight.extend({ outset: stored.outset.optional() }),
  campaign: stored.campaign,
  references: referenceCheck(fight, links, { isVehicle }),
  sheetFault: impossibility,
}
