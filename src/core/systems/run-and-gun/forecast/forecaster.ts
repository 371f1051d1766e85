import type { Forecaster } from '../../../forecast/forecaster'

export const forecaster: Forecaster = {}
