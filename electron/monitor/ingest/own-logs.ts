import { logFolder } from '#electron/state/logs'
import type { Store } from '../db/store'
import { SourceFollower } from './source-follower'
import type { Source } from './source-list'

/** The guard's findings and journal. Whatever they hold is news, however long Perch was closed. */
export function ownLogs(store: Store): Source {
  return {
    path: logFolder(store.folder),
    label: 'Perch’s guard',
    isDefault: true,
    isOwn: true,
  }
}

/** For commands, which must show what the guard did even if no monitor has run since. */
export async function readOwnLogs(store: Store): Promise<void> {
  const follower = new SourceFollower(store, ownLogs(store), {
    useNotifications: false,
    onChange() {},
    onHealth() {},
  })
  await follower.catchUp()
  await follower.stop()
}
