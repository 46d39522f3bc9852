import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/{unit,integration}/**/*.test.ts'],
    setupFiles: ['test/support/isolate.ts'],
    testTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 25 } },
  },
})
