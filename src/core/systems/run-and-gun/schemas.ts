import { campaign } from '../../campaign/schema'
import { fight } from '../../encounter/schema'
import type { Schemas } from '../system'

export const schemas: Schemas = { fight, campaign }
