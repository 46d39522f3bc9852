import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DirectoryWatcher } from '#electron/platform/directory-watcher'
import { layoutOf } from '#electron/monitor/ingest/layout'
import { finding } from '../support/logs'
import { newSandbox } from '../support/monitor'

test('a run folder that is deleted and made again is watched again', async () => {
  const sandbox = newSandbox()
  const log = sandbox.write('runs/a/security/findings.jsonl', '')
  const { layout } = layoutOf({
    path: sandbox.path('runs'),
    label: '',
    isDefault: true,
    holdsRuns: true,
  })
  const heard: string[] = []
  const hints = new DirectoryWatcher((path) => heard.push(path))
  sandbox.onDispose(() => hints.close())
  hints.follow(layout, layout.list().folders)

  rmSync(sandbox.path('runs/a'), { recursive: true })
  sandbox.write(log, '')
  await expect.poll(() => heard).toContain(sandbox.path('runs/a'))
  hints.follow(layout, layout.list().folders)
  heard.length = 0
  sandbox.append(log, finding('again'))
  await expect.poll(() => heard).toContain(log)
})
