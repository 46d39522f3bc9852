import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { makeUncommittedWork, openWindow, waitingRequest } from '../support/approvals'
import { newSandbox } from '../support/monitor'
import { AGENTS } from './drivers'
import { guarded } from './guarded'

const RESET = { shell: 'git reset --hard' }

test.each(AGENTS)('%s discards uncommitted work only when it is allowed to', async (name) => {
  const sandbox = newSandbox()
  const agent = await guarded(sandbox, name)
  const file = makeUncommittedWork(sandbox, agent.project)
  const work = () => readFileSync(file, 'utf8')
  const host = await sandbox.serve()
  await openWindow(sandbox, host)
  const seen: string[] = []
  const lookThenReset = () => {
    seen.push(work())
    sandbox.write(file, 'uncommitted\n')
    return RESET
  }
  agent.mock.script.push(RESET, lookThenReset, lookThenReset)
  const { exited } = agent.run()

  const first = await waitingRequest(host)
  expect(first).toMatchObject({ kind: name, command: RESET.shell, project: agent.project })
  expect(first.concerns[0].stake).toContain('uncommitted changes in 1 file')
  await host.call('approvals.deny', { id: first.id })
  await host.call('approvals.approve', { id: (await waitingRequest(host)).id, for: 'once' })
  await waitingRequest(host)
  await host.stop()
  await exited
  expect([...seen, work()]).toEqual(['uncommitted\n', 'committed\n', 'uncommitted\n'])
  expect(agent.modelSaw('The user said no')).toBe(true)

  agent.mock.script.push(RESET)
  await agent.run().exited
  expect([work(), agent.mock.script.length]).toEqual(['uncommitted\n', 0])
  expect(agent.mock.requests.at(-1)).toContain('Do not work around this')
  const events = sandbox.json('events').sort((a, b) => a.id - b.id)
  expect(events.map(({ outcome, alert }) => [outcome, alert])).toEqual([
    ['denied', false],
    ['approved', false],
    ['unanswered', true],
    ['unanswered', true],
  ])
})
