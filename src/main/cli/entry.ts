#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { launch } from './launch'
import { run } from './program'

// This file is built to out/main/cli.js.
const packageRoot = fileURLToPath(new URL('../..', import.meta.url))

// Not awaited: a lazily loaded chunk that imports from this file would wait for it for ever.
void run(process.argv.slice(2), (options) => launch(packageRoot, options)).then((status) => {
  process.exitCode = status
})
