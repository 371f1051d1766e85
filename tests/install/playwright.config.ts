import { defineConfig } from '@playwright/test'
import base from '../../playwright.config'

export default defineConfig(base, {
  testDir: '.',
  outputDir: '../../test-results',
  timeout: 1_200_000,
  workers: 1,
})
