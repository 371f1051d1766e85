import type { Schemas } from '../../definition/system'
import { gmCommands } from '../../fight/gm/gm-commands'
import { referenceCheck } from '../../fight/links'
import { stored } from './campaign/schema'
import { commands, unitEdit } from './fight/commands'
import { links } from './fight/links'
import { fight } from './fight/schema'
import { isVehicle } from './fight/units'
import { impossibility } from './sheet/profiles'
import { profile } from './sheet/schema'

export const schemas: Schemas = {
  fight: fight.extend({ outset: stored.outset.optional() }),
  campaign: stored.campaign,
  references: referenceCheck(fight, links, { isVehicle }),
  commands: { ...gmCommands(profile, unitEdit.shape), ...commands },
  sheetFault: impossibility,
}
