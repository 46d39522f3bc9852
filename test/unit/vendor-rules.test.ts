import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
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
    for (const { pattern, keywords, revoke } of rules) {
      const operators = pattern.source.replace(/\\./g, 'x').replace(/\[[^\]]*\]/g, 'x')
      expect(pattern.sticky).toBe(true)
      expect(operators).not.toMatch(/[*+]|,\}|undefined/)
      expect(pattern.source).not.toContain('undefined')
      for (const keyword of keywords) expect(keyword).toMatch(/^[!-@[-~]{3,}$/)
      expect(revoke).toMatch(/^[A-Z].+\.$/)
    }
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
