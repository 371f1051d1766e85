import { Simulator } from '@core/forecast/simulator'
import { findSystem } from '@core/systems/for-workers'
import { expose } from 'comlink'

expose(new Simulator(findSystem))
