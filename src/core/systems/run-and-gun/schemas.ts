import type { StoredShapes } from '../../fight/stored'
import { options } from './campaign/schema'
import { commands, unitEdit } from './fight/commands'
import { links } from './fight/links'
import { fight } from './fight/schema'
import { gear, profile } from './sheet/schema'

export const stored: StoredShapes = {
  sheet: profile,
  gear,
  options,
  fight,
  commands,
  edit: unitEdit.shape,
  links,
}
