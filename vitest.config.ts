import { defineConfig } from 'vitest/config'
import { alias } from './aliases.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts', 'tests/**/*.test.ts'],
    testTimeout: 60_000,
  },
})
