import type { Watch } from '../detection/tripwires/model'
import { PLACEHOLDER } from '../detection/tripwires/scanner'
import type { Call, FileUse } from './call'
import { isChange, reaches } from './reach'
import { blocked, NO_OBJECTION } from './decisions'
import type { Decision } from './event'
import type { CheckContext } from './context'
import { stringsOf } from '../util/strings'

/** An agent that rewrites a file from what it read would put the placeholder over the real value. */
export function refusePlaceholder(tool: string, input: unknown, call: Call): Decision {
  if (!call.mayWrite || !stringsOf(input).some((text) => text.includes(PLACEHOLDER)))
    return NO_OBJECTION
  return blocked(
    'perch_files',
    'placeholder_write',
    'medium',
    `${tool} tried to write the placeholder of a withheld value`,
    'Perch blocked this call: it holds the placeholder for a value that Perch withheld from you, and writing that would destroy the real value. Edit around the lines that show the placeholder, and leave them as they are.',
  )
}

function watchedAmong(
  files: FileUse[],
  { tripwires, host }: CheckContext,
): { watch: Watch; path: string }[] {
  if (files.length === 0) return []
  return tripwires.watches
    .filter(({ isPaused }) => !isPaused)
    .flatMap((watch) =>
      watch.paths.flatMap((root) => {
        const real = host.resolve('/', root)
        // Spelled as the watch spells it, for the monitor to find.
        return files
          .filter((file) => reaches(file, real))
          .map(({ path }) => ({
            watch,
            path: path.startsWith(real) ? root + path.slice(real.length) : root,
          }))
      }),
    )
}

export function refuseWatchedEdit(tool: string, { files }: Call, context: CheckContext): Decision {
  const edit = watchedAmong(files.filter(isChange), context).find(({ watch }) => watch.blocksEdits)
  if (!edit) return NO_OBJECTION
  const { id, label } = edit.watch
  const decision = blocked(
    'perch_files',
    'watched_edit',
    'high',
    `${tool} tried to change a file of tripwire “${label}” (${id})`,
    'Perch blocked this call: the user has locked that file against edits by agents.',
  )
  return {
    ...decision,
    findings: decision.findings.map((finding) => ({ ...finding, tripwire: id })),
  }
}

/** The watched paths that a call may change, so that a change can be put down to its agent. */
export function touchedPaths({ files, mayWrite }: Call, context: CheckContext): string[] {
  const changing = files.filter((file) => mayWrite && (isChange(file) || file.use === 'unknown'))
  return [...new Set(watchedAmong(changing, context).map(({ path }) => path))].slice(0, 100)
}
