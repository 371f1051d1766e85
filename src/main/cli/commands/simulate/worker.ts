import { Simulator } from '@core/forecast/simulator'
import { findSystem } from '@core/systems/for-workers'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { parentPort } from 'node:worker_threads'

if (parentPort) expose(new Simulator(findSystem), nodeEndpoint(parentPort))
