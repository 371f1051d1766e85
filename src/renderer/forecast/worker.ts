import { sidesOf } from '@core/forecast/sides'
import { Simulator } from '@core/forecast/simulator'
import { expose } from 'comlink'

expose(new Simulator(sidesOf))
