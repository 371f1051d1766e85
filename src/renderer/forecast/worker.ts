import { Simulator } from '@core/forecast/simulator'
import { expose } from 'comlink'
import { sidesOf } from './sides'

expose(new Simulator(sidesOf))
