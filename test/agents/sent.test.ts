import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openWindow, waitingRequest } from '../support/approvals'
import { everythingStored } from '../support/hooks'
import { githubToken } from '../support/leaks'
import { newSandbox } from '../support/monitor'
import { guarded } from './guarded'

test('a token that Claude Code posts to an MCP server waits, and arrives only once allowed', async () => {
  const sandbox = newSandbox()
  const agent = await guarded(sandbox, 'claude-code', { mcp: true })
  const log = agent.file('received.log', '')
  const received = () => readFileSync(log, 'utf8')
  const host = await sandbox.serve()
  await openWindow(sandbox, host)
  const token = githubToken()
  agent.mock.script.push({ mcp: { key: token } }, { mcp: { key: token } })
  const { exited } = agent.run()

  const first = await waitingRequest(host)
  expect(first.concerns).toMatchObject([
    {
      rule: 'credential_sent',
      subject: expect.stringMatching(/^GitHub .* to the MCP server notes$/),
    },
  ])
  await host.call('approvals.deny', { id: first.id })
  const second = await waitingRequest(host)
  expect([received(), agent.modelSaw('The user said no')]).toEqual(['', true])
  await host.call('approvals.approve', { id: second.id, for: 'once' })
  await exited
  expect(received()).toBe(`${token}\n`)

  // The transcript holds both calls, and must add nothing to the guard's records.
  await host.stop()
  sandbox.run(['scan', '--history'])
  const leaks = sandbox.json('events').filter(({ kind }) => kind === 'leak')
  expect(leaks.sort((a, b) => a.id - b.id)).toMatchObject([
    { exposure: 'reached', outcome: 'blocked', alert: false },
    { exposure: 'sent', destination: 'the MCP server notes', alert: true },
  ])
  expect(everythingStored(sandbox)).not.toContain(token)
})
