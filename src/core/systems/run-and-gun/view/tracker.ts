import type { Tracker } from '../../../encounter/view'

export const tracker = {} as Tracker
