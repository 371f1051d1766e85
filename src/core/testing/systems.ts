import { flintlock } from '../systems/flintlock'
import { addSystem, SYSTEMS } from '../systems/registry'

addSystem(flintlock)

/** The app's games, and the worked example, which is added as any system built at run time is. */
export const TESTED_SYSTEMS = [...SYSTEMS, flintlock]
