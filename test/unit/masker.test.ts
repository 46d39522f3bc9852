import { expect, test } from 'vitest'
import { detect } from '#shared/detection/detect'
import { isWorthRecording } from '#shared/detection/leaks/search'
import { Masker } from '#shared/detection/masker'
import { PERSONAL_RULES } from '#shared/detection/personal/index'
import { scannerOf } from '#shared/detection/tripwires/scanner'
import { Random } from '#shared/util/random'
import { primitives } from '#electron/platform/decoy-primitives'
import { fill } from '../support/examples'
import { libraries } from '../support/libraries'

const detectors = { libraries, customRules: [] }
const scanner = scannerOf('', [], undefined, primitives)
const masker = new Masker({ detectors, scanner, fingerprint: () => undefined })

test('a detail loses every kind of personal value that the detectors find, but a URL’s host', () => {
  const texts = PERSONAL_RULES.flatMap(({ examples }) => examples.yes)
    .map((text) => fill(text).replace(/[«»]/g, ''))
    .filter((text) => !text.includes('://'))
  const kept = texts.filter((text) =>
    detect(text, detectors).some(
      (found) => isWorthRecording(found) && masker.field('detail')(text).includes(found.value),
    ),
  )
  expect(texts.length).toBeGreaterThan(50)
  expect(kept).toEqual([])
})

test('ordinary ids, paths and branches are left alone', () => {
  const random = new Random(5)
  const names = [
    ...Array.from({ length: 500 }, () => random.uuid()),
    ...Array.from(
      { length: 500 },
      () => `/logs/rollout-2026-12-26T12-10-41-${random.uuid()}.jsonl`,
    ),
    ...Array.from({ length: 500 }, () => fill('toolu_01{alnum:22}', random)),
    'fix/token-refresh',
    'hf_llama3_finetune_scripts',
    'dependabot/npm_and_yarn/vite-5.4.12',
    '20260131093000_add_users',
    'test-session-1767713466',
  ]
  expect(names.filter((name) => masker.name(name) !== name || masker.id(name) !== name)).toEqual([])
})

test('a field that nobody listed is masked, and masking again changes nothing', () => {
  const secret = fill('ghp_{alnum:36}')
  const masked = masker.record({
    agent: secret,
    cwd: `/a/${secret}`,
    later: [{ on: `a_${secret}` }],
  })
  expect(masked).toEqual({
    agent: masker.standIn(secret),
    cwd: expect.stringMatching(/^\/a\/•• \(\w{6}\)$/),
    later: [{ on: 'a_••' }],
  })
  expect(masker.record(masked)).toEqual(masked)
})
