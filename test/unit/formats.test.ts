import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { alertPolicy } from '#shared/events/alerts'
import { explain } from '#shared/events/explain'
import { describeOutcome } from '#shared/events/outcomes'
import { CAUSES, parseLine } from '#shared/events/formats/parse-line'
import { parseTimestamp } from '#shared/util/timestamp'
import { hashBytes, hashText, viewOf } from '#shared/util/hash'
import { maskCredentials } from '#shared/detection/mask'
import { finding, leak, sampleLine, sampleLines } from '../support/logs'

function eventOf(line: string) {
  const event = parseLine(line)
  if (typeof event === 'string') throw new Error(event)
  return event
}

describe('timestamps', () => {
  test.each([
    '2026-12-25T08:55:06Z',
    '2026-12-25T08:55:06.000083+00:00',
    '2026-12-25t09:55:06+0100',
    '2026-12-25 03:25:06 -05:30',
    '2026-12-25 08:55:06',
    '2026-12-25 08:55:06 +0000 UTC',
    '2026/12/25 08:55:06,000',
    '20261225T085506Z',
    'Fri Dec 25 08:55:06 UTC 2026',
    '2026-12-25 09:55:06 +0100 CET',
    'Fri, 25 Dec 2026 08:55:06 GMT',
    'December 25, 2026 8:55:06 AM',
    '25.12.2026 08:55:06',
    '12/25/2026 08:55:06',
    '1798188906',
    1_798_188_906,
    1_798_188_906_000,
    1_798_188_906_000_000,
  ])('reads %s', (spelling) => {
    expect(parseTimestamp(spelling)).toBe(Date.UTC(2026, 11, 25, 8, 55, 6))
  })

  test.each([
    '01/02/2026 10:00',
    '2026-02-30T00:00:00Z',
    '2026-12-25T25:00:00Z',
    'soon',
    7,
    null,
    {},
  ])('refuses %s', (spelling) => {
    expect(parseTimestamp(spelling)).toBeNull()
  })

  test('agrees with toISOString', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 4e12 }), (time) => {
        expect(parseTimestamp(new Date(time).toISOString())).toBe(time)
      }),
    )
  })
})

describe('lines', () => {
  test('key case and spelling make no difference', () => {
    const clean = sampleLine('fullsend/hooks.jsonl', 'canary_exfil')
    for (const respell of [
      (key) => key.toUpperCase(),
      (key) => key.replace(/_(.)/g, (_, char) => char.toUpperCase()),
    ]) {
      const entries = Object.entries(JSON.parse(clean)).map(([key, value]) => [respell(key), value])
      expect(eventOf(JSON.stringify(Object.fromEntries(entries)))).toEqual(eventOf(clean))
    }
  })

  test.each([
    ['{"name": ', CAUSES.notJson],
    ['[1]', CAUSES.notObject],
    ['{"type":"user","message":{},"timestamp":"2026-01-01T00:00:00Z"}', CAUSES.unknownShape],
    [finding('x', { timestamp: undefined }), CAUSES.noTimestamp],
    [leak({ timestamp: 'yesterday' }), CAUSES.badTimestamp],
  ])('names the fault in %s', (line, cause) => {
    expect(parseLine(line)).toBe(cause)
  })

  test.each(['HIGH', ' High. ', 'ｈｉｇｈ'])('reads the severity "%s"', (severity) => {
    expect(eventOf(finding('', { severity })).severity).toBe('high')
  })

  test.each(['', 'unknown', 'current'])('the placeholder id "%s" is no agent', (id) => {
    expect(eventOf(leak({ session_id: id })).agent).toBeNull()
  })

  test('whatever a field holds, the event is free of control characters', () => {
    const anything = fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue())
    fc.assert(
      fc.property(anything, (value) => {
        const lines = [
          finding('', { detail: value, name: value, trace_id: value }),
          leak({ type: value, value, source: value, cwd: value }),
        ]
        for (const line of lines)
          expect(Object.values(eventOf(line)).join('')).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}]/u)
      }),
    )
  })

  test('stored hashes keep their values', () => {
    expect([
      hashText('perch'),
      hashBytes(viewOf(Buffer.from('perch'))),
      hashText('perch', [1, 2 ** 40]),
    ]).toMatchInlineSnapshot(`
      [
        775154294465922,
        3143498856392379,
        2727672187723400,
      ]
    `)
  })
})

describe('masking', () => {
  test.each([
    ['sonomos/v1.3/leaks.jsonl', 'Larkspur', '14••ne'],
    ['sonomos/current/leaks.jsonl', 'witness_id', 'W-••ur'],
    ['sonomos/current/leaks.jsonl', 'us_ssn', '51•••••06'],
    ['sonomos/current/leaks.jsonl', 'Staging key', 'Staging key decoy'],
    ['sonomos/current/leaks.jsonl', 'score:65', 'plugins/data score:65'],
  ])('%s, %s', (file, containing, value) => {
    expect(eventOf(sampleLine(file, containing))).toMatchObject({
      value,
      detail: expect.stringContaining(value),
    })
  })

  test('a short raw value is hidden whole, and only credentials keep their value id', () => {
    expect(eventOf(leak({ value: '90210', value_id: 'abc' }))).toMatchObject({
      value: '••',
      fingerprint: null,
    })
    expect(eventOf(leak({ type: 'github_pat', value_id: 'abc' })).fingerprint).toBe('abc')
  })

  const secret = ['Zq8', 'vT2', 'mK9', 'xW4', 'pL7', 'nB3'].join('')
  test.each([
    [
      'SSRF blocked: https://bob:§@db.example/x - private',
      'SSRF blocked: https://bob:••@db.example/x - private',
    ],
    ['redis://:§@cache:6379', 'redis://:••@cache:6379'],
    ['https://bob:a@b/#§@host/', 'https://bob:••@host/'],
    ['https://§@host/repo.git', 'https://••@host/repo.git'],
    ['git clone https://bob:§', 'git clone https://bob:••'],
    ['https://h/p?a=1&access_token=§&b=2', 'https://h/p?a=1&access_token=••&b=2'],
    ['https://h/p?X-Amz-Signature=§', 'https://h/p?X-Amz-Signature=••'],
    ['https://h/p?key=§', 'https://h/p?key=••'],
    ['curl -H "Authorization: Bearer §" h', 'curl -H "Authorization: Bearer ••" h'],
    ["curl -H 'X-Api-Key: §' h", "curl -H 'X-Api-Key: ••' h"],
    ["curl -H 'Cookie: a=1; sid=§' h", "curl -H 'Cookie: ••' h"],
    ['curl -u bob:§ h', 'curl -u bob:•• h'],
    ['PGPASSWORD=§ psql', 'PGPASSWORD=•• psql'],
    ['deploy --api-token § --yes', 'deploy --api-token •• --yes'],
    ['{"password": "§"}', '{"password": ••}'],
  ])('%s', (text, masked) => {
    expect(maskCredentials(text.replace('§', secret))).toBe(masked)
  })

  test.each([
    'Authorization: OAuth §',
    'Authorization: Token token="§"',
    String.raw`curl -d "{\"password\": \"§\"}"`,
    'Cookie: a="x"; sid=§',
    '{"Cookie": "sid=§"}',
    '{"password" : "§"}',
    'curl -uadmin:§',
    'curl --proxy-user a:§',
    'curl -b sid=§',
    'mysql -u root -p§',
    'sshpass -p § ssh h',
    'docker login -p §',
    'aws configure set aws_secret_access_key §',
    'DB_PASS=§',
    'OPENAI_KEY=§',
    'SECRET_KEY_BASE=§',
    'sk-§§',
    'https://h/?sid=§',
    'https://h/?token[]=§',
    'https://h/?next=%3Ftoken%3D§',
    'postgres://u:1234#§@h',
    String.raw`https:\/\/u:§@h`,
    'https://h/bot123:§/send',
    'https://h/api/webhooks/1/§',
  ])('hides the secret in %s', (text) => {
    expect(maskCredentials(text.replaceAll('§', secret))).not.toContain(secret)
  })

  test.each([
    'http://localhost:8080/pkg/@scope/name',
    'http://localhost:8080',
    'ssh://git@host/repo',
    'Redacted env_secret: marm...',
  ])('leaves %s alone', (text) => {
    expect(maskCredentials(text)).toBe(text)
  })

  test('leaves the details of the hook sample as they are', () => {
    for (const line of sampleLines('fullsend/hooks.jsonl'))
      expect(eventOf(line).detail).toBe(JSON.parse(line).detail)
  })
})

describe('meaning', () => {
  test.each([
    [finding('', { severity: 'HIGH' }), 'always'],
    [finding('', { action: 'critical_sanitize' }), 'always'],
    [finding('', { severity: 'high', action: 'redact' }), 'never'],
    [leak({ type: 'canary_tripped', confidence: 'certain' }), 'always'],
    [leak({ type: 'github_pat' }), 'once-per-value'],
    [leak({ type: 'generic_secret', confidence: 'medium' }), 'never'],
    [leak({ type: 'us_ssn' }), 'never'],
  ])('alert policy %#', (line, policy) => {
    expect(alertPolicy(eventOf(line))).toBe(policy)
  })

  test('a leak’s severity comes from its weight and confidence', () => {
    const severities = ['high', 'medium', 'low'].map(
      (confidence) => eventOf(leak({ type: 'stripe_api_key', confidence })).severity,
    )
    expect(severities).toEqual(['critical', 'high', 'medium'])
  })

  test('every rule in the samples has words of its own', () => {
    const files = [
      'fullsend/hooks.jsonl',
      'fullsend/chained.jsonl',
      'fullsend/hooks-tirith-uppercase.jsonl',
      'sonomos/current/leaks.jsonl',
    ]
    for (const event of files.flatMap(sampleLines).map(eventOf)) {
      expect(explain(event).title).not.toContain('_')
      expect(explain(event).meaning).not.toContain('no description')
    }
  })

  test('a failed redaction is not called redacted', () => {
    expect(
      describeOutcome(eventOf(finding('', { name: 'redaction_error', action: 'redact' }))).label,
    ).toBe('Not blocked')
  })
})
