import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'core', include: ['test/{unit,integration}/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'agents', include: ['test/agents/*.test.ts'], testTimeout: 360_000 },
      },
      {
        extends: true,
        test: { name: 'windows', include: ['test/windows/*.test.ts'], testTimeout: 180_000 },
      },
    ],
    setupFiles: ['test/support/isolate.ts'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 25 } },
  },
})
