import { defineConfig } from '@playwright/test'

export default defineConfig({
  outputDir: '../../test-results',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
})
