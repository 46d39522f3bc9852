import { renameSync, rmSync, symlinkSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { layoutOf, watchScopeOf } from '#electron/monitor/ingest/layout'
import { DirectoryWatcher } from '#electron/platform/directory-watcher'
import { finding } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'

const PATIENTLY = { timeout: 15_000 }

async function watching(sandbox, path: string, holdsRuns: boolean) {
  const { layout } = layoutOf({ path, label: '', isDefault: true, holdsRuns })
  const heard: string[] = []
  const watcher = new DirectoryWatcher((changed) => heard.push(changed))
  sandbox.onDispose(() => watcher.close())
  watcher.watch(watchScopeOf(layout, layout.list()))
  await expect.poll(() => heard, PATIENTLY).toContain(path)
  return heard
}

test('a run folder that is deleted and made again is watched again', async () => {
  const sandbox = newSandbox()
  const log = sandbox.write('runs/a/security/findings.jsonl', '')
  const heard = await watching(sandbox, sandbox.path('runs'), true)

  rmSync(sandbox.path('runs/a'), { recursive: true })
  await expect.poll(() => heard, PATIENTLY).toContain(sandbox.path('runs/a'))
  heard.length = 0
  sandbox.write(log, '')
  await expect.poll(() => heard, PATIENTLY).toContain(log)
  heard.length = 0
  sandbox.append(log, finding('again'))
  await expect.poll(() => heard, PATIENTLY).toContain(log)
})

test('a source may be a link, but links to folders and node_modules in it are left out', async () => {
  const sandbox = newSandbox()
  const files = ['outside/a', 'real/node_modules/a', 'real/a'].map((name) =>
    sandbox.write(name, ''),
  )
  symlinkSync(sandbox.path('outside'), sandbox.path('real/link'))
  symlinkSync(sandbox.path('real'), sandbox.path('source'))
  const heard = await watching(sandbox, sandbox.path('source'), false)

  for (const file of files) sandbox.append(file, 'x')
  await expect.poll(() => heard, PATIENTLY).toContain(sandbox.path('source/a'))
  expect(new Set(heard)).toEqual(new Set([sandbox.path('source'), sandbox.path('source/a')]))
})

/** The monitor polls only when the test says so. */
function stopPolling() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  return () => vi.advanceTimersByTime(1000)
}

/** `expect.poll` would advance the stopped clock. */
async function until(monitor: TestMonitor, isWanted: (event) => boolean) {
  while (!(await monitor.events()).some(isWanted)) await sleep(10)
}

test('notifications alone deliver appended lines and new logs', async () => {
  stopPolling()
  const sandbox = newSandbox()
  const log = sandbox.write('logs/findings.jsonl', '')
  const monitor = await TestMonitor.watching(sandbox, sandbox.path('logs'))
  const details = ['first', 'second', 'third', 'elsewhere']
  for (const detail of details) {
    if (detail === 'elsewhere') sandbox.write('logs/new/run/findings.jsonl', finding(detail))
    else sandbox.append(log, finding(detail))
    await until(monitor, (event) => event.detail === detail)
  }
  expect(await monitor.details()).toEqual(details)
})

test('notifications alone deliver changes to watched files', async () => {
  const poll = stopPolling()
  const sandbox = newSandbox()
  const single = sandbox.write('rules.md', 'x')
  const inFolder = sandbox.write('deploy/a.yml', 'x')
  const added = sandbox.path('deploy/new/b.yml')
  const monitor = await new TestMonitor(sandbox).start()
  for (const path of [single, sandbox.path('deploy')])
    await monitor.call('tripwires.watch', { path })
  poll()

  const changes = {
    [`${inFolder} was changed`]: () => sandbox.append(inFolder, 'y'),
    [`${added} was added`]: () => sandbox.write(added, 'x'),
    [`${single} was changed`]: () => renameSync(sandbox.write('rules.new', 'y'), single),
    [`${single} was deleted`]: () => rmSync(single),
    [`${single} was added`]: () => sandbox.write(single, 'z'),
  }
  for (const [detail, change] of Object.entries(changes)) {
    change()
    await until(monitor, (event) => event.detail === detail)
  }
  expect(await monitor.details()).toEqual(Object.keys(changes))
})
