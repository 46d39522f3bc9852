import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  reporter: 'list',
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  projects: [
    { name: 'browser', testIgnore: ['desktop*.spec.ts', 'real-agent.spec.ts'] },
    { name: 'agents', testMatch: 'real-agent.spec.ts' },
    { name: 'desktop', testMatch: 'desktop*.spec.ts' },
    { name: 'shipping', testDir: 'test/shipping', timeout: 600_000, expect: { timeout: 60_000 } },
  ],
})
