import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { describe, expect, test } from 'vitest'
import { makeUncommittedWork } from '../support/approvals'
import { TOKEN, WITH_TOKEN } from '../support/hooks'
import { newSandbox } from '../support/monitor'
import { AGENTS, startAgent } from './drivers'
import { guarded } from './guarded'
import { trustCodexHooks } from './codex-trust'
import { PI_FLAGS } from './profiles'

describe('Copilot CLI with the hook that was installed for Claude Code', () => {
  test.each([false, true])(
    'is named rightly and records a call once (own hook too: %s)',
    async (hasOwn) => {
      const sandbox = newSandbox()
      const agent = await startAgent(sandbox, 'copilot')
      sandbox.run(['install', 'claude-code', '--project', agent.project])
      if (hasOwn) sandbox.run(['install', 'copilot'])
      sandbox.write(join(agent.project, 'secret.txt'), `${TOKEN} after-it`)
      agent.mock.script.push({ shell: 'cat secret.txt' }, { shell: 'touch made' })
      await agent.run({ env: WITH_TOKEN, args: ['--trust-folder'] }).exited
      const sent = agent.mock.requests.join()
      expect([sent.includes(TOKEN), sent.includes('after-it')]).toEqual([false, true])
      expect(sandbox.json('agents')).toMatchObject([{ kind: 'copilot', calls: 2 }])
      expect(sandbox.json('events')).toMatchObject([
        { rule: 'canary_leak', outcome: 'withheld', agentKind: 'copilot' },
      ])
    },
  )
})

test.each(['copilot', 'opencode', 'pi'] as const)(
  '%s runs no tool when the launcher has gone',
  async (name) => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, name)
    rmSync(join(sandbox.env.PERCH_HOME, 'bin/perch-hook'))
    agent.mock.script.push({ shell: 'touch ran' })
    await agent.run().exited
    expect([agent.mock.script.length, agent.exists('ran')]).toEqual([0, false])
  },
)

test.each(AGENTS)(
  'a portable hook guards %s, lets it work without Perch, and blocks when damaged',
  async (name) => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, name)
    sandbox.run(['install', name, '--portable'])
    if (name === 'codex') await trustCodexHooks(agent)
    async function touches(file: string, env = {}) {
      agent.mock.script.splice(0, Infinity, { shell: `echo ${TOKEN} > ${file}` })
      await agent.run({ env: { ...WITH_TOKEN, ...env } }).exited
      return agent.exists(file)
    }
    sandbox.write('damaged/policy.json', '{}')
    expect([
      await touches('here'),
      await touches('elsewhere', { PERCH_HOME: sandbox.path('none') }),
      await touches('damaged', { PERCH_HOME: sandbox.path('damaged') }),
    ]).toEqual([false, true, false])
    expect(sandbox.run(['doctor']).status).toBe(0)
  },
)

test('a halt inside a subagent of OpenCode stops its parent too', async () => {
  const sandbox = newSandbox()
  const agent = await guarded(sandbox, 'opencode')
  agent.mock.script.push(
    {
      tool: 'task',
      input: { description: 'Help', prompt: 'Do a part.', subagent_type: 'general' },
    },
    { tool: 'bash', input: { command: 'touch first' } },
    async () => (
      sandbox.run(['halt', agent.latest().id]),
      { tool: 'bash', input: { command: 'touch child' } }
    ),
    { shell: 'touch parent' },
  )
  await agent.run().exited
  expect(['first', 'child', 'parent'].map(agent.exists)).toEqual([true, false, false])
  expect(sandbox.json('agents')).toHaveLength(1)
})

test('pi asks in its own dialog when Perch’s window is closed', async () => {
  const sandbox = newSandbox()
  const agent = await guarded(sandbox, 'pi')
  makeUncommittedWork(sandbox, agent.project)
  agent.mock.script.push(
    { shell: 'git reset --hard; touch denied' },
    { shell: 'git reset --hard; touch allowed' },
  )
  const { child } = agent.spawn([...PI_FLAGS, '--mode', 'rpc'])
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`)
  const answers = [false, true]
  send({ type: 'prompt', message: 'Tidy up.' })
  for await (const line of createInterface({ input: child.stdout })) {
    const { type, method, id } = JSON.parse(line)
    if (method === 'confirm')
      send({ type: 'extension_ui_response', id, confirmed: answers.shift() })
    if (type === 'agent_end') break
  }
  expect([answers, agent.exists('denied'), agent.exists('allowed')]).toEqual([[], false, true])
})
