import { describe, expect, test } from 'vitest'
import {
  findCredentials,
  findPossibleCredentials,
} from '#shared/detection/credentials/find-credentials'
import { GENERAL_RULES } from '#shared/detection/credentials/general/index'
import { FRAGMENT_RULES } from '#shared/detection/credentials/general/fragments'
import { resolveOverlaps } from '#shared/detection/overlaps'
import { Random } from '#shared/util/random'
import { example, fill } from '../support/examples'
import { LOOKALIKES } from '../support/lookalikes'

const hitsIn = (text: string) => resolveOverlaps(findCredentials(text))
const spans = (text: string, hits = hitsIn(text)) =>
  hits.map(({ start, end }) => text.slice(start, end))

describe.each(GENERAL_RULES)('$type at $keywords.0', ({ type, examples }) => {
  test.each(examples.yes)('finds %j', (template) => {
    const { text, value } = example(template)
    expect(spans(text)).toEqual([value])
    expect(hitsIn(text)).toMatchObject([{ type, confidence: expect.stringMatching(/high|medium/) }])
  })

  test.each(examples.no)('leaves %j', (template) => {
    expect(findCredentials(fill(template))).toEqual([])
  })
})

test.each(FRAGMENT_RULES)('a fragment at $keywords.0 is found only on request', ({ examples }) => {
  for (const { text, value } of examples.yes.map((template) => example(template))) {
    expect(spans(text, findPossibleCredentials(text))).toContain(value)
    expect(findCredentials(text)).toEqual([])
  }
  for (const text of examples.no) expect(findPossibleCredentials(text)).toEqual([])
})

test.each(LOOKALIKES)('%j holds no credential, alone or as a read tool shows it', (template) => {
  for (const seed of [1, 2, 3]) {
    const line = fill(template, new Random(seed))
    expect(spans(line)).toEqual([])
    expect(spans(`    11→\n    12→${line}\n    13→`)).toEqual([])
  }
})

const RANDOM = [
  '{hex:32}',
  '{alnum:24}',
  '{lower:20}',
  '{upper:16}',
  '{base64:43}=',
  '{url:64}',
  '{uuid}',
  '{letters:40}',
]

test.each([
  'ACME_API_TOKEN=§',
  'acmeToken=§',
  'acme_api_token = "§"',
  'acmeToken = §',
  'acme_token: §',
  "acme_token: '§' # note",
  'acme_token: >-\n  §\n',
  '{\n  "acme_token": "§"\n}',
  String.raw`"{\"acme_token\":\"§\"}"`,
  '<acmeToken>\n    §\n</acmeToken>',
  'string acmeToken = "§";',
  'var acmeToken string = "§"',
  'acmeToken := `§`',
  'val acmeToken: String? = "§"',
  'const ACME_KEY: &str = "§";',
  'char acme_secret[] = "§";',
  '#define ACME_API_KEY "§"',
  '$acmeToken .= "§"',
  "'acme_secret' => '§',",
  'ACME_TOKEN ?= §',
  'ACME_TOKEN :::= "§"',
  'acme_key <- "§"',
  'const acmeToken =\n  "§"',
  'System.setProperty("ACME_TOKEN", "§")',
  "os.environ['ACME_API_KEY'] = '§'",
  "process.env.ACME_TOKEN || '§'",
  'Client(api_key="§")',
  'client.setApiKey("§")',
  'ENV ACME_TOKEN §',
  'token: ${ACME_TOKEN:-§}',
  'acme --api-key=§ run',
  'curl -H "X-Acme-Key: §"',
  'GET /v1?access_token=§&a=1',
  '//registry.corp.io/:_authToken=§',
  'The Acme API key is §.',
  'auth_url = "https://corp.io/?token=§"',
])('a random value is found whole in %j', (syntax) => {
  const random = new Random(7)
  const values = RANDOM.flatMap((shape) => Array.from({ length: 25 }, () => fill(shape, random)))
  const missed = values.filter((value) => spans(syntax.replace('§', value)).join() !== value)
  expect(missed.length, missed.join(' ')).toBeLessThan(values.length * 0.03)
})

const PASSWORDS = [
  'Tr0ub4dor&3',
  'hunter2secret',
  'swordfish',
  'p@$$w0rd!',
  'Summer2024',
  'a#b;c9d,e',
  'correct-horse-battery',
  'pässwörd99',
  '83749201',
  'S3cr3t.Pa55',
  'my_db_pass_2024',
]

test.each([
  'DB_PASSWORD=§',
  'export DB_PASSWORD=§\r\nA=1',
  'A=1\n    12→DB_PASSWORD=§\n    13→B=2',
  '12\tSESSION_SECRET="§"',
  "+REDIS_PASS='§'",
  '# OLD_PASSWORD=§',
  '      - POSTGRES_PASSWORD=§',
  '      POSTGRES_PASSWORD: §',
  '     4→  password: §',
  '  password: "§"',
  'password = §',
  'db.password=§',
])('a chosen password is masked whole, without an alert, in %j', (syntax) => {
  for (const password of PASSWORDS) {
    const text = syntax.replace('§', () => password)
    expect(hitsIn(text), text).toMatchObject([{ value: password, confidence: 'medium' }])
  }
})

test.each([
  ['postgresql+psycopg://app:hunter2@db/app', 'db_url_credentials', 'medium'],
  ['redis://:{alnum:24}@cache:6379', 'db_url_credentials', 'high'],
  ['postgres://postgres:postgres@localhost/app', 'db_url_credentials', 'low'],
  ['X-Api-Key: {hex:32}', 'auth_header', 'high'],
  [" * connect({ password: 'hunter2' })", 'generic_secret', 'low'],
  ["import { test } from 'vitest'\nlogIn({ password: 'hunter2' })", 'generic_secret', 'low'],
  [" * connect({ password: '{alnum:24}' })", 'generic_secret', 'high'],
  ['* password: hunter2', 'generic_secret', 'medium'],
  ['API_TOKEN={alnum:32}', 'generic_secret', 'high'],
  ['key = "{alnum:32}"', 'generic_secret', 'medium'],
])('%s is %s, %s', (template, type, confidence) => {
  expect(hitsIn(fill(template))).toMatchObject([{ type, confidence }])
})

test('a private key has the same value in every layout', () => {
  const lines = [
    '-----BEGIN PRIVATE {}KEY-----',
    '{base64:64}',
    '{base64:64}',
    '{base64:8}',
    '-----END PRIVATE {}KEY-----',
  ]
  const plain = fill(lines.join('\n'))
  const numbered = plain.replace(/^/gm, '    12→')
  const escaped = JSON.stringify(plain).replaceAll('/', '\\/')
  const body = plain.split('\n').slice(1, -1).join('')
  for (const text of [plain, numbered, escaped])
    expect(hitsIn(text)).toMatchObject([{ value: body }])
})
