import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { VENDOR_GUIDES } from '#shared/detection/credentials/vendors/guides/index'
import { VENDOR_FAMILIES, VENDOR_RULES } from '#shared/detection/credentials/vendors/index'
import { isRandom } from '#shared/detection/credentials/vendors/randomness'
import { detect } from '#shared/detection/detect'
import { Random } from '#shared/util/random'
import { example, fill } from '../support/examples'
import { libraries } from '../support/libraries'

const typesOf = (rules) => [...new Set(rules.map((rule) => rule.type))]
const TYPES = typesOf(VENDOR_RULES)
const vendorHits = (text) =>
  detect(text, { libraries, customRules: [] }).filter((found) => TYPES.includes(found.type))

describe.each(TYPES)('%s', (type) => {
  const rules = VENDOR_RULES.filter((rule) => rule.type === type)

  it('finds its true examples and none of its false ones', () => {
    for (const { examples } of rules) {
      expect(examples.yes.length * examples.no.length).toBeGreaterThan(0)
      for (const seed of [1, 2, 3]) {
        for (const template of examples.yes) {
          const { text, value } = example(template, new Random(seed))
          expect(vendorHits(text), text).toContainEqual(expect.objectContaining({ type, value }))
        }
        for (const template of examples.no) {
          const text = fill(template, new Random(seed))
          expect(typesOf(vendorHits(text)), text).not.toContain(type)
        }
      }
    }
  })

  it('has sticky, bounded patterns, valid keywords and advice', () => {
    for (const { pattern, keywords } of rules) {
      const operators = pattern.source.replace(/\\./g, 'x').replace(/\[[^\]]*\]/g, 'x')
      expect(pattern.sticky).toBe(true)
      expect(operators).not.toMatch(/[*+]|,\}|undefined/)
      expect(pattern.source).not.toContain('undefined')
      for (const keyword of keywords) expect(keyword).toMatch(/^[!-@[-~]{3,}$/)
    }
    const { revoke, page } = VENDOR_GUIDES.get(type)
    expect(revoke).toMatch(/^[A-Z].+\.$/)
    if (page) expect(new URL(page).protocol).toBe('https:')
  })
})

it.each([
  'export DATADOG_API_KEY="«{hex:32}»"',
  'API_KEY_DATADOG=«{hex:32}»',
  'datadog:\n  api_key: «{hex:32}»',
  '- name: DD_API_KEY\n  value: "«{hex:32}»"',
  '{"name": "DD_API_KEY", "value": "«{hex:32}»"}',
  String.raw`{"text":"a\nDD_API_KEY=\"«{hex:32}»\""}`,
  'const myDatadogProdKey: string = `«{hex:32}»`',
  'datadogKey := "«{hex:32}»"',
  "'datadog.api.key' => '«{hex:32}»'",
  'config["datadog"]["api_key"] = "«{hex:32}»"',
  'new Datadog({ apiKey: "«{hex:32}»" })',
  'setDatadogKey("«{hex:32}»")',
  'agent --datadog-api-key «{hex:32}» --verbose',
  'curl -H "DD-API-KEY: «{hex:32}»"',
  '<datadogApiKey>«{hex:32}»</datadogApiKey>',
  '<add key="DatadogApiKey" value="«{hex:32}»" />',
  'The Datadog key for staging is «{hex:32}».',
])('finds a plain key by its setting in %j', (template) => {
  const { text, value } = example(template)
  expect(vendorHits(text)).toMatchObject([{ type: 'datadog_api_key', value, confidence: 'high' }])
})

it.each([
  ['sk_{}live_{alnum:24}', 'high'],
  ['sk_{}test_{alnum:24}', 'medium'],
  ['pk_{}live_{alnum:24}', 'low'],
  ['AUTH0_CLIENT_ID={url:64}', 'low'],
  ['datadog = "{hex:32}"', 'low'],
])('rates %s as %s', (template, confidence) => {
  expect(vendorHits(fill(template))).toMatchObject([{ confidence }])
})

it.each([
  ['gemini_api_key', 'Use «AQ.{}Ab8RN6{url:44}».'],
  [
    'github_pat',
    'x-access-token:«ghs_{}15368_eyJhbGciOiJFUzI1NiJ9.eyJ{url:377}.{url:86}»@github.com',
  ],
  ['brave_search_api_key', 'BRAVE_API_KEY=«BSA{url:28}»'],
  ['cloudsmith_api_key', 'push with «csa_{hex:30}{alnum:6}»'],
  ['polar_token', 'new Polar("«polar_{}oat_{alnum:43}»")'],
  ['polar_token', '«polar_{}at_u_{alnum:43}»'],
  ['minimax_api_key', 'ANTHROPIC_AUTH_TOKEN=«sk-{}api-{url:119}»'],
  ['azure_service_key', 'cache.redis.cache.windows.net «{alnum:33}AzCaB{alnum:5}=»'],
  ['slack_token', 'd=«xoxd-{alnum:40}%2B{alnum:40}%2F{alnum:40}%3D»;'],
  ['dashscope_api_key', 'DASHSCOPE_API_KEY=«sk-{hex:32}»'],
  ['new_relic_key', '«eu01xx{hex:30}NRAL»'],
])('finds the whole of a %s in %j', (type, template) => {
  const { text, value } = example(template)
  const start = text.indexOf(value)
  expect(vendorHits(text)).toMatchObject([
    { type, start, end: start + value.length, confidence: 'high' },
  ])
})

it.each([
  'task-runner-with-a-very-long-kebab-case-name-for-the-disk-usage-report',
  'class="sk-proj-loading-spinner-container-with-fading-circle"',
  'sk-ant-colony-optimization-for-routing-problems',
  'npm_config_registry npm_package_devDependencies_typescript_eslint',
  'hf_hub_download(repo) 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',
  'xoxb-your-bot-token-goes-here',
  'region = ASIAPACIFICSOUTHEAST',
  'GITHUB_SHA={hex:40}',
  'uses: github/codeql-action/init@{hex:40}',
  'github_cache_key: {hex:40}',
  '  Datadog: {hex:40}',
  'https://github.com/acme/api-keys/commit/{hex:40}',
  'DATADOG_API_KEY=\n{hex:32}',
  'DATADOG_SITE=eu\nBUILD_KEY={hex:32}',
  'CLOUDFLARE_ZONE={hex:32}',
  'nonlinear_key = "{hex:32}"',
  'twitterSecret = readSecretFromTheEnvironmentOrKeychain',
  'aws_s3_key = "reports/monthly/customers/summary/latest"',
  '"integrity": "sha512-{base64:20}/EAAAl{base64:60}=="',
])('stays quiet on %j', (template) => {
  expect(vendorHits(fill(template))).toEqual([])
})

it.each(['{base32:16}', '{url:20}', '{lower:26}', '{letters:34}', '{base64:40}'])(
  'takes at least 99 in 100 draws of %s for random',
  (template) => {
    const random = new Random(7)
    const draws = Array.from({ length: 2000 }, () => fill(template, random))
    expect(draws.filter(isRandom).length).toBeGreaterThanOrEqual(1980)
  },
)

it("has at least 80 types, among them Canary's", () => {
  const canary =
    'aws_access_key aws_secret_key github_pat gitlab_pat openai_api_key anthropic_api_key ' +
    'stripe_api_key google_api_key npm_token sendgrid_api_key slack_token slack_webhook'
  expect(TYPES.length).toBeGreaterThanOrEqual(80)
  expect(TYPES).toEqual(expect.arrayContaining(canary.split(' ')))
})

it('has a guide for no type that is gone', () => {
  expect(new Set(VENDOR_GUIDES.keys())).toEqual(new Set(TYPES))
})

it('lists every type in the docs, under its family', () => {
  const page = readFileSync(new URL('../../docs/credential-types.md', import.meta.url), 'utf8')
  const rows = [...page.matchAll(/^\| (.+?) \| `(\w+`, .+)` \|$/gm)]
  expect(rows.map(([, family, types]) => [family, types.split('`, `')])).toEqual(
    Object.entries(VENDOR_FAMILIES).map(([family, rules]) => [
      family,
      typesOf(rules).map(String).sort(),
    ]),
  )
})
