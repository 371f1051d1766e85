import { campaign } from '../../campaign/schema'

import type { Schemas } from '../system'
import { fight } from './fight/schema'

export const schemas: Schemas = { fight, campaign }
