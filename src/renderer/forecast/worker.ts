import { Simulator } from '@core/forecast/simulator'
import { systemById } from '@core/systems/registry'
import { expose } from 'comlink'

expose(new Simulator(systemById))
