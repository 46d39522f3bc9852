import { setTimeout } from 'node:timers/promises'
import { UserError } from '#shared/util/errors'
import type { Workspace } from '#electron/monitor/workspace'
import { Follower, type FollowOptions } from './follower'
import type { Sink } from './sink'
import { takeFollowerLock } from './position'
import { FallbackTailer } from './fallback-tailer'

const POLL_MS = 250
const POLLS_PER_LOOK_AT_LOGS = 4

/** Keeps `sink` up to date until `signal` aborts. */
export async function follow(
  workspace: Workspace,
  sink: Sink,
  options: FollowOptions,
  signal: AbortSignal,
): Promise<void> {
  const { store, folder } = workspace
  const lock = takeFollowerLock(folder, sink.target)
  if (!lock) throw new UserError(`Another \`perch export --follow\` is writing to ${sink.target}.`)
  const fallbackTailer = new FallbackTailer(workspace, options.onNotice)
  const record = (stage: 'started' | 'stopped', events: number) =>
    store.actions.record('export', 'cli', {
      format: options.format,
      events,
      path: sink.path,
      follow: stage,
    })
  try {
    const follower = new Follower(store, sink, options)
    await follower.start()
    // A follower that is killed has no chance to say that it ran.
    record('started', 0)
    for (let polls = 0; !signal.aborted; polls++) {
      if (polls % POLLS_PER_LOOK_AT_LOGS === 0) await fallbackTailer.poll()
      await follower.catchUp(signal)
      await setTimeout(POLL_MS, undefined, { signal }).catch(() => {})
    }
    record('stopped', follower.written)
  } finally {
    await fallbackTailer.stop()
    lock.release()
  }
}
