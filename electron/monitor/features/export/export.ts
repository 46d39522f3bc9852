import { existsSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import type { ActionOrigin, EventFilter } from '#shared/api/events'
import type { ExportFormat } from '#shared/features/export/api'
import { UserError } from '#shared/util/errors'
import { inStoredOrder } from '#electron/monitor/query/stored-order'
import type { Store } from '#electron/monitor/db/store'
import { cannotWrite } from './destination'
import { encoderFor, machineOf } from './encoder'
import { isFollowed } from './position'
import { Draft } from '#electron/platform/atomic-write'
import { logErrors } from '#electron/platform/errors'
import { announceDraft } from './drafts'

export interface ExportRequest {
  format: ExportFormat
  filter: EventFilter
  signal?: AbortSignal
  /** `events` includes those that are about to be written. */
  onProgress: (fraction: number, events: number) => void
}

/** Hands the export to `write` a piece at a time, and resolves to the number of events. */
export async function streamExport(
  store: Store,
  { format, filter, signal, onProgress }: ExportRequest,
  write: (text: string) => Promise<void>,
): Promise<number> {
  const { header, lines } = encoderFor(format, machineOf(store))
  const lastId = store.events.lastId()
  let count = 0
  if (header) await write(header)
  for (const { events, upToId } of inStoredOrder(store, filter)) {
    count += events.length
    onProgress(upToId / lastId, count)
    if (events.length > 0) await write(lines(events))
    await setImmediate()
    signal?.throwIfAborted()
  }
  return count
}

export interface FileRequest extends ExportRequest {
  /** From `checkedDestination`. */
  path: string
  replace: boolean
  origin: ActionOrigin
}

/** The file gets its name only when it is whole, so a failure leaves what was there before. */
export async function exportToFile(store: Store, request: FileRequest): Promise<number> {
  const { path, format, replace, origin, signal } = request
  if (isFollowed(store.folder, path))
    throw new UserError(`Cannot export to ${path}: \`perch export --follow\` is writing to it.`)
  const { draftPath, forget } = announceDraft(store.folder, path)
  const draft = new Draft(path, { draftPath, followLinks: false })
  let events: number
  try {
    const file = await open(draft.path, 'wx', 0o600)
    try {
      events = await streamExport(store, request, (text) => file.appendFile(text))
      await file.sync()
    } finally {
      await file.close()
    }
    signal?.throwIfAborted()
    if (!replace && existsSync(path))
      throw new UserError(`${path} was made by something else meanwhile, and is left as it is.`)
    draft.commit()
  } catch (error) {
    logErrors('remove an unfinished export', () => draft.discard())
    throw signal?.aborted ? error : cannotWrite(path, error)
  } finally {
    forget()
  }
  store.actions.record('export', origin, { format, events, path })
  return events
}
