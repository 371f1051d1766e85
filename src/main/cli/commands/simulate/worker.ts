import { Simulator } from '@core/forecast/simulator'
import { systemById } from '@core/systems/registry'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { parentPort } from 'node:worker_threads'

if (parentPort) expose(new Simulator(systemById), nodeEndpoint(parentPort))
