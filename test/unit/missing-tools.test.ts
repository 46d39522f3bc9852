import { afterEach, expect, test, vi } from 'vitest'
import { isProgramMissing, isToolMissing } from '../support/missing-tools'

afterEach(() => vi.unstubAllEnvs())

test('a missing tool skips a test', () => {
  vi.stubEnv('CI', undefined)
  expect([isProgramMissing('no-such-tool'), isToolMissing(undefined)]).toEqual([true, false])
})

test('with CI set, a missing tool fails the test', () => {
  vi.stubEnv('CI', 'true')
  expect(() => isProgramMissing('no-such-tool')).toThrow('no-such-tool is not installed')
  expect(isToolMissing(undefined)).toBe(false)
})
