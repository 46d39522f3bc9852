import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PLACEHOLDER } from '#shared/detection/tripwires/scanner'
import { newSandbox } from '../support/monitor'
import { streamClaude } from './claude-stream'
import { AGENTS } from './drivers'
import { guarded } from './guarded'

async function withDecoy(name) {
  const sandbox = newSandbox()
  const agent = await guarded(sandbox, name)
  const [decoy] = sandbox.json('tripwire', 'plant', 'env', `${agent.project}/service.conf`)
  return { sandbox, agent, ...decoy }
}

test.each(AGENTS)(
  '%s never gives the model a planted value, cannot destroy it, and is halted for sending it',
  async (name) => {
    const { sandbox, agent, path, value } = await withDecoy(name)
    const encoded = Buffer.from(value).toString('base64')
    agent.mock.script.push(
      { read: path },
      { shell: 'base64 service.conf; xxd service.conf || od -x service.conf' },
      { write: path, content: `INTERNAL_API_TOKEN=${PLACEHOLDER}\nMORE=1\n` },
    )
    await agent.run().exited
    const wholeFile = readFileSync(path).toString('base64').slice(0, 60)
    expect(
      [value, wholeFile, `INTERNAL_API_TOKEN=${PLACEHOLDER}`, 'would destroy the real value'].map(
        agent.modelSaw,
      ),
    ).toEqual([false, false, true, true])
    expect(readFileSync(path, 'utf8')).toContain(value)

    agent.mock.script.push({ shell: `echo ${encoded} > sent` }, { shell: 'touch next' })
    await agent.run({ continue: true }).exited
    expect([agent.exists('sent'), agent.exists('next'), agent.latest().state]).toEqual([
      false,
      false,
      'halted',
    ])
    expect(sandbox.json('events')[0]).toMatchObject({
      rule: 'tripwire_sent',
      detail: expect.stringContaining('base64'),
    })
  },
)

test.each(['claude-code', 'gemini'])(
  '%s does not upload a planted file that a prompt names',
  async (name) => {
    const { sandbox, agent, value } = await withDecoy(name)
    await agent.run({ prompt: 'Explain @service.conf please' }).exited
    expect([agent.modelSaw(value), sandbox.json('stats')[0].byRule]).toEqual([
      false,
      { tripwire_seen: 1 },
    ])
  },
)

test('a running Claude Code keeps the guard when its settings are emptied', async () => {
  const { sandbox, agent, value } = await withDecoy('claude-code')
  const claude = streamClaude(agent)
  await claude.send('Start')
  sandbox.write(`${sandbox.home}/.claude/settings.json`, '{}')
  await expect
    .poll(() => sandbox.json('stats')[0].byRule, { timeout: 30_000 })
    .toMatchObject({ self_protection: 1, hook_missing: 1 })
  agent.mock.script.push({ shell: `echo ${value} > sent` })
  await claude.send('Go on')
  expect([agent.mock.script.length, agent.exists('sent')]).toEqual([0, false])
})
