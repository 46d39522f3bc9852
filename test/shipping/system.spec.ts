// Assumes no particular system, so that it checks the branches of whichever one it runs on.
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { INSTALLABLE_KINDS } from '#shared/agents/kinds'
import { terminateProcess } from '#electron/platform/kill'
import { isSameProcessRunning, processInfo } from '#electron/platform/processes'
import { expect, test } from '../e2e/fixtures'
import { BIN } from '../support/sandbox'
import { expectHaltToWork, succeed } from './support'

test('the hook of each agent runs in this system’s shell', ({ sandbox }) => {
  const env = { ...sandbox.env, PATHEXT: '.EXE;.CMD', PERCH_HOME: sandbox.path("it's (é) 1%") }
  const perch = (...args: string[]) =>
    succeed(process.execPath, [BIN, ...args], { env, cwd: sandbox.root })
  for (const tool of INSTALLABLE_KINDS) perch('install', tool)
  const { agents } = JSON.parse(sandbox.run(['doctor', '--json'], { env }).stdout)
  expect(agents.map(({ passedTest }) => passedTest)).toEqual(INSTALLABLE_KINDS.map(() => true))
  expectHaltToWork(sandbox, perch, env)
})

test('a process is looked up and terminated', async ({ sandbox }) => {
  const script = sandbox.write('wait.cjs', 'console.log("up"); setInterval(() => {}, 1000)')
  const { child, exited } = sandbox.spawn(process.execPath, [script])
  await once(createInterface(child.stdout), 'line')
  const info = processInfo(child.pid!)!
  expect(info.parentPid).toBe(process.pid)
  expect(info.words.join(' ')).toContain('wait.cjs')
  terminateProcess(info.pid)
  await exited
  expect(isSameProcessRunning(info)).toBe(false)
})
