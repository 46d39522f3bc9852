import { expect, it } from 'vitest'
import { isOwnHost, ownHosts } from '#shared/detection/credentials/vendors/hosts'
import { VENDOR_RULES } from '#shared/detection/credentials/vendors/index'

it.each([
  ['github_pat', 'api.github.com'],
  ['github_pat', 'GitHub.com.'],
  ['openai_api_key', 'eu.api.openai.com'],
  ['google_api_key', 'generativelanguage.googleapis.com'],
  ['aws_secret_key', 'sts.us-gov-west-1.amazonaws.com'],
  ['aws_access_key', 'reports.s3.eu-west-1.amazonaws.com'],
  ['slack_webhook', 'hooks.slack.com'],
])('%s is at home on %s', (type, host) => {
  expect(isOwnHost(type, host)).toBe(true)
})

it.each([
  ['github_pat', 'notgithub.com'],
  ['github_pat', 'github.com.stranger.test'],
  ['github_pat', 'stranger.test/.github.com'],
  ['github_pat', 'stranger.github.io'],
  ['github_pat', 'api.openai.com'],
  ['github_pat', ''],
  ['cloudflare_token', 'stranger.workers.dev'],
  ['vercel_token', 'stranger.vercel.app'],
  ['huggingface_token', 'stranger.hf.space'],
  ['google_api_key', 'stranger.storage.googleapis.com'],
  ['aws_secret_key', 'sts.s3.amazonaws.com'],
  ['aws_secret_key', 'sts.s3-us-west-2.amazonaws.com'],
  ['aws_access_key', 'abc.execute-api.us-east-1.amazonaws.com'],
  ['slack_token', 'hooks.slack.com'],
  ['generic_secret', 'api.github.com'],
  ['constructor', 'api.github.com'],
])('%s is not at home on %j', (type, host) => {
  expect(isOwnHost(type, host)).toBe(false)
})

it('lists well-formed hosts, for types that exist', () => {
  const types = VENDOR_RULES.map(({ type }) => type)
  for (const [type, hosts] of ownHosts()) {
    expect(types).toContain(type)
    for (const host of hosts.split(' ')) expect(host).toMatch(/^!?(?:[a-z\d{}-]+\.)+[a-z]+$/)
  }
})
