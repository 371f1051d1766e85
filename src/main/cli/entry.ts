#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { launch } from './launch'
import { run } from './program'

// This file is built to out/main/cli.js.
const packageRoot = fileURLToPath(new URL('../..', import.meta.url))

process.exitCode = await run(process.argv.slice(2), (options) => launch(packageRoot, options))
