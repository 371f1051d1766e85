import { ensureChromium } from './chromium'

try {
  console.log(`The browser tests use ${ensureChromium()}`)
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
