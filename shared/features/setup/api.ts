import { z } from 'zod'
import { nothing } from '#shared/api/fields'

export const TEST_ALERT = 'test_alert'

export const setupMethods = {
  /** Sends a made-up call through the installed hook. It answers once the alert has been stored. */
  'setup.testAlert': { input: nothing, output: z.null() },
} as const
