import { accessSync, constants } from 'node:fs'
import type { SourceStatus } from '#shared/features/sources/api'
import { describeFileError } from '#shared/util/errors'
import type { FileTotals } from '../db/files'
import type { SourceHealth } from '../db/watched'
import { belongsTo, layoutOf } from './layout'
import type { Source } from './source-list'

/** For a source that no monitor has reported on. */
function probe(source: Source): SourceHealth {
  try {
    if (!layoutOf(source).exists) return { state: 'missing', problem: null }
    accessSync(source.path, constants.R_OK)
    return { state: 'stopped', problem: null }
  } catch (error) {
    return { state: 'unreadable', problem: describeFileError(error) }
  }
}

export function statusOf(
  source: Source,
  health: SourceHealth | undefined,
  allFiles: FileTotals[],
): SourceStatus {
  const files = allFiles.filter(({ path }) => belongsTo(path, source.path))
  return {
    path: source.path,
    label: source.label,
    isDefault: source.isDefault,
    ...(health ?? probe(source)),
    files: files.length,
    events: files.reduce((sum, file) => sum + file.events, 0),
    badLines: files.reduce((sum, file) => sum + file.badLines, 0),
    lastLineAt: files.reduce((latest, file) => Math.max(latest, file.lastLineAt ?? 0), 0) || null,
  }
}
