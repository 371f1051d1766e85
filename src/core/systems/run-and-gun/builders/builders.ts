import type { Builders } from '../../../campaign/builders'

export const builders: Builders = {}
