import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { vi } from 'vitest'
import type { Sandbox } from './sandbox'

type Host = Awaited<ReturnType<Sandbox['serve']>>

/** A repository in which `notes.txt` has a change that is not committed. */
export function makeUncommittedWork(sandbox: Sandbox, folder: string) {
  const file = sandbox.write(join(folder, 'notes.txt'), 'committed\n')
  const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, env: sandbox.env })
  git('init', '-q', '-b', 'main')
  git('add', '.')
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Start')
  return sandbox.write(file, 'uncommitted\n')
}

/** Connects to the stream, as a page does. */
export async function openWindow(sandbox: Sandbox, { origin, headers }: Host) {
  const controller = new AbortController()
  const { body } = await fetch(`${origin}/api/stream`, { headers, signal: controller.signal })
  body!.pipeTo(new WritableStream()).catch(() => {})
  const close = () => controller.abort()
  sandbox.onDispose(close)
  return close
}

export const waitingRequest = (host: Host, attempts = 1) =>
  vi.waitUntil(
    async () =>
      (await host.call('approvals.list', {})).find(
        (request) => request.state === 'waiting' && request.attempts === attempts,
      ),
    { timeout: 60_000, interval: 100 },
  )
