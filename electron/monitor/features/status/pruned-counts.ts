import { PRESENT } from '#electron/monitor/db/block'
import type { FileTotals } from '#electron/monitor/db/files'
import type { Workspace } from '#electron/monitor/workspace'

/** Takes the pruned events off each file's count. They are counted anew only after a prune or a restore. */
export function keptCounter({ store, index }: Workspace): (files: FileTotals[]) => FileTotals[] {
  let countedAfter: number | undefined
  let pruned = new Map<number, number>()
  return (files) => {
    const last =
      store.sql.value<number>(
        `SELECT max(id) FROM actions WHERE type IN ('prune', 'restore', 'erase')`,
      ) ?? undefined
    if (last !== countedAfter) {
      countedAfter = last
      pruned = new Map(files.map(({ id, events }) => [id, events]))
      for (const { flags, file } of index.refresh().blocks.filter(Boolean))
        for (const [at, id] of file.entries())
          if (flags[at]! & PRESENT) pruned.set(id, (pruned.get(id) ?? 0) - 1)
    }
    return files.map((file) => ({
      ...file,
      events: file.events - Math.max(0, pruned.get(file.id) ?? 0),
    }))
  }
}
