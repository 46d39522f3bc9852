import type { FileChange } from '#shared/features/tripwires/api'
import type { Watch } from '#shared/detection/tripwires/model'
import { readOwnLogs } from '#electron/monitor/ingest/own-logs'
import { KIND_WORDS } from '#shared/features/inventory/api'
import { describeFile } from '#electron/install/steering-files'
import { watchedFiles, type WatchedFile } from './watched-files'
import type { Workspace } from '#electron/monitor/workspace'
import { ABSENT, snapshotFiles, type TimedSnapshot } from './file-snapshots'
import { raiseIntegrityEvent } from '#electron/monitor/ingest/monitor-events'
import { isAgentSettings, isAgentStateFile } from './agent-config-files'
import { maskerFor } from '#electron/state/app-masker'
import { hasEntries, steeringChanges } from './steering'

/** A checkout that changes a whole folder is one thing to look at, not a thousand alerts. */
const MAX_EVENTS_AT_ONCE = 20

const FILE_CHANGES = { added: 'New', changed: 'Changed', deleted: 'Removed' }

export function changeBetween(before: string | null, after: string | null): FileChange {
  return before === null ? 'added' : after === null ? 'deleted' : 'changed'
}

const byPath = (files: WatchedFile[]) => new Map(files.map((file) => [file.path, file]))

/** Takes how the files look now as how they should look. */
export async function acceptFiles(
  { store, env }: Workspace,
  id: string,
  roots: string[],
): Promise<void> {
  const snapshots = await snapshotFiles(roots, new Map(), env)
  store.sql.write(() => {
    for (const [path, snapshot] of snapshots)
      watchedFiles(store).save(id, { ...snapshot, path, accepted: snapshot.digest })
  })
}

/** True when the change needs a person. */
function record(
  { store, env }: Workspace,
  watch: Watch,
  last: WatchedFile,
  now: TimedSnapshot,
  isListed: boolean,
): boolean {
  const { path, accepted } = last
  const isSettings = isAgentSettings(path, env)
  const changes = hasEntries(path, env) ? steeringChanges(last, now) : []
  const isRoutine = isSettings && changes.length === 0
  watchedFiles(store).save(watch.id, {
    ...now,
    path,
    accepted: isRoutine && accepted === last.digest ? now.digest : accepted,
  })
  if (now.digest === last.digest || (isRoutine && isAgentStateFile(path))) return false

  const change = changeBetween(last.digest, now.digest)
  const back = !isSettings && now.digest === accepted ? ' back to its accepted state' : ''
  const item = isListed ? describeFile(path, watch.paths, env) : null
  if (item) changes.unshift(`${FILE_CHANGES[change]} ${KIND_WORDS[item.kind][0]} ${item.name}`)
  if (isListed) {
    raiseIntegrityEvent(store, path, {
      rule: isRoutine ? 'settings_saved' : `file_${change}`,
      severity: isRoutine ? 'info' : 'high',
      detail: [...changes, `${path} was ${change}${back}`].join('. '),
      agent: watchedFiles(store).toucherOf(maskerFor(store.folder).name(path), now.changedAt),
      tripwire: watch.id,
    })
  }
  return !isRoutine
}

/** Compares one tripwire's files with how they last looked. True when any differs. */
export async function checkWatch(
  workspace: Workspace,
  watch: Watch,
  isStillArmed: () => boolean,
): Promise<boolean> {
  const { store, env } = workspace
  const known = byPath(watchedFiles(store).of(watch.id))
  const differing = [...(await snapshotFiles(watch.paths, known, env))].filter(
    ([path, { stamp, steering }]) =>
      stamp !== (known.get(path)?.stamp ?? null) ||
      steering !== (known.get(path)?.steering ?? null),
  )
  if (differing.length === 0) return false

  // The guard's note of a call is written before the call runs, but may not have been read yet.
  await readOwnLogs(store)
  store.sql.write(() => {
    if (!isStillArmed()) return
    const current = byPath(watchedFiles(store).of(watch.id))
    let alerts = 0
    for (const [path, sighting] of differing) {
      // Another process has dealt with this file meanwhile.
      if (current.get(path)?.stamp !== known.get(path)?.stamp) continue
      const last = current.get(path) ?? { ...ABSENT, path, accepted: null }
      if (record(workspace, watch, last, sighting, alerts < MAX_EVENTS_AT_ONCE)) alerts++
    }
    for (const [path, { changedAt }] of differing)
      watchedFiles(store).forgetTouches(maskerFor(store.folder).name(path), changedAt)
    if (alerts <= MAX_EVENTS_AT_ONCE) return
    const detail = `${alerts - MAX_EVENTS_AT_ONCE} more files of “${watch.label}” were changed, added or deleted`
    raiseIntegrityEvent(store, watch.paths[0]!, {
      rule: 'file_changed',
      severity: 'high',
      detail,
      tripwire: watch.id,
    })
  })
  return true
}
