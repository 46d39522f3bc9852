import type { Watch } from '#shared/detection/tripwires/model'
import { PLACEHOLDER } from '#shared/detection/tripwires/scanner'
import type { Call } from '../call'
import type { CheckContext } from '../context'
import { isChange, reaches, type FileUse } from '../file-use'
import { stringsOf } from '#shared/util/strings'
import type { Check } from './check'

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

/** The watched paths that a call may change, so that a change can be put down to its agent. */
export function touchedPaths({ files, mayWrite }: Call, context: CheckContext): string[] {
  const changing = files.filter((file) => mayWrite && (isChange(file) || file.use === 'unknown'))
  return [...new Set(watchedAmong(changing, context).map(({ path }) => path))].slice(0, 100)
}

export const watchedEdit: Check = {
  id: 'watched_edit',
  scanner: 'perch_files',
  severity: 'high',
  response: 'block',
  explanation: {
    title: 'Agent tried to edit a locked file',
    meaning: 'The call would have changed a watched file whose tripwire blocks agents’ edits.',
    advice: 'If you asked for this, make the change yourself or allow edits in Tripwires.',
  },
  examples: {
    hits: [
      'rm -r {deploy,build}',
      'cp -t deploy b.yml',
      'sed -i --expression=s/a/b/ deploy/a.yml',
      'git -C . rm deploy/a.yml',
      'echo x >& deploy/a.yml',
      { tool: 'Edit', input: { file_path: 'deploy/a.yml', old_string: 'a', new_string: 'b' } },
    ],
    passes: ['cp -t ../elsewhere deploy/a.yml', 'sed s/a/b/ deploy/a.yml', 'git add deploy'],
  },
  find: ({ tool, call }, context) =>
    watchedAmong(call.files.filter(isChange), context)
      .filter(({ watch }) => watch.blocksEdits)
      .slice(0, 1)
      .map(({ watch: { id, label } }) => ({
        detail: `${tool || 'A tool'} tried to change a file of tripwire “${label}” (${id})`,
        refusal: 'Perch blocked this call: the user has locked that file against edits by agents.',
        tripwire: id,
      })),
}

/** An agent that rewrites a file from what it read would put the placeholder over the real value. */
export const placeholderWrite: Check = {
  id: 'placeholder_write',
  scanner: 'perch_files',
  severity: 'medium',
  response: 'block',
  explanation: {
    title: 'Write would destroy a withheld value',
    meaning:
      'The agent tried to write back text from which Perch had withheld a value. The placeholder would have replaced the real thing.',
    advice: 'Usually nothing: the agent was told to edit around it.',
  },
  examples: {
    hits: [
      `echo 'KEY=${PLACEHOLDER}' > .env`,
      { tool: 'Write', input: { file_path: '.env', content: `KEY=${PLACEHOLDER}` } },
    ],
    passes: [`grep -F '${PLACEHOLDER}' .env`],
  },
  find({ tool, event, call }) {
    if (!call.mayWrite || !stringsOf(event.input).some((text) => text.includes(PLACEHOLDER)))
      return []
    return [
      {
        detail: `${tool || 'A tool'} tried to write the placeholder of a withheld value`,
        refusal:
          'Perch blocked this call: it holds the placeholder for a value that Perch withheld from you, and writing that would destroy the real value. Edit around the lines that show the placeholder, and leave them as they are.',
      },
    ]
  },
}
