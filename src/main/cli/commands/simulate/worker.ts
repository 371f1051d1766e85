import { sidesOf } from '@core/forecast/sides'
import { Simulator } from '@core/forecast/simulator'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { parentPort } from 'node:worker_threads'

if (parentPort) expose(new Simulator(sidesOf), nodeEndpoint(parentPort))
