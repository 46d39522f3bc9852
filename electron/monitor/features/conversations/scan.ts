import { isCredential } from '#shared/detection/leaks/types'
import { codeOf, describeFileError } from '#shared/util/errors'
import { plural } from '#shared/util/plural'
import type { Step } from '#shared/agents/transcript-step'
import { pacer } from '#electron/monitor/pace'
import type { JobControl } from '#electron/monitor/jobs'
import { readOwnLogs } from '#electron/monitor/ingest/own-logs'
import type { Arrival } from '#electron/monitor/db/event-writer'
import type { Workspace } from '#electron/monitor/workspace'
import { countToRotate } from '#electron/monitor/features/leaks/index'
import { FileLedger } from './file-ledger'
import {
  findConversations,
  firstStepOf,
  transcriptsFolder,
  type Conversation,
} from '#electron/monitor/transcripts/index'
import { Positions, sizeAndTimeOf } from './positions'
import { scanToolResult, scanTranscript, type FileScan } from './scan-file'
import { Searcher } from './searcher'

export interface ScanSummary {
  folder: string
  conversations: number
  /** Those with something unread, as far as the scan got. */
  scanned: number
  found: number
  /** Those among the new leaks that are on the list to rotate. */
  credentials: number
  failures: string[]
  warnings: string[]
  isCancelled: boolean
}

interface ScanControl extends JobControl {
  /** Called once they are stored. */
  onFound: (file: string, arrivals: Arrival[]) => void | Promise<void>
}

type Opened = Conversation & { first: Step | undefined }

/** A fork starts with its original's lines. The one on record goes first, else the oldest. */
async function originalsFirst(
  all: Conversation[],
  { store }: Workspace,
  pace: () => Promise<void>,
): Promise<Opened[]> {
  const known = new Set(store.sql.values<string>('SELECT DISTINCT agent FROM seen_values'))
  const families = new Map<string, Opened[]>()
  for (const conversation of all) {
    const file = conversation.files[0]!
    // A file that cannot be read is reported when its turn comes.
    const first =
      file.kind === 'tool-result' ? undefined : await firstStepOf(file).catch(() => undefined)
    const key = first?.repeatKey ?? file.path
    families.set(key, [...(families.get(key) ?? []), { ...conversation, first }])
    await pace()
  }
  return [...families.values()].flatMap((family) =>
    family.sort(
      (a, b) =>
        +known.has(b.session) - +known.has(a.session) || a.files[0]!.created - b.files[0]!.created,
    ),
  )
}

/** Stores the leaks in agents' saved conversations that are not on record yet. */
export async function scanConversations(
  workspace: Workspace,
  { signal, onProgress, onFound }: ScanControl,
): Promise<ScanSummary> {
  const { env, store } = workspace
  const startedAt = Date.now()
  const searcher = new Searcher(workspace, pacer(signal))
  const positions = new Positions(store.sql)
  const credentials = new Set<string>()
  const summary: ScanSummary = {
    folder: transcriptsFolder(env),
    conversations: 0,
    scanned: 0,
    found: 0,
    credentials: 0,
    failures: [],
    warnings: [],
    isCancelled: false,
  }
  const shown = (text: string) => searcher.masker.name(text)
  const onProblem = (path: string, error: unknown) =>
    void summary.failures.push(`Cannot read ${shown(path)}: ${shown(describeFileError(error))}.`)
  const isUnread = (file: Conversation['files'][number]) =>
    positions.get(file.path, searcher.basis)?.finished !== sizeAndTimeOf(file)

  await readOwnLogs(store)
  const all = await findConversations(env, { onProblem })
  summary.conversations = all.length
  const changed = all.filter(({ files }) => files.some(isUnread))
  const unread = new Set(changed.flatMap(({ files }) => files.filter(isUnread)))
  const bytes = { done: 0, total: [...unread].reduce((sum, { size }) => sum + size, 0) }
  const report = (offset: number) =>
    onProgress(
      (bytes.done + offset) / bytes.total,
      `${summary.scanned} of ${plural(changed.length, 'conversation')}, ${summary.found} found`,
    )

  async function scanFile(file: FileScan['file'], { session, first }: Opened): Promise<void> {
    const name = shown(file.path)
    const ledger = new FileLedger(store, file.path, name, startedAt, searcher.masker)
    const damaged: number[] = []
    const scan: FileScan = {
      file,
      session,
      cwd: first?.cwd ?? null,
      searcher,
      add: (stepLeaks) => ledger.add(stepLeaks),
      onRead: report,
      onDamage: (line) => damaged.push(line),
      async commit(position) {
        const arrivals = await ledger.commit(position)
        summary.found += arrivals.length
        for (const { event } of arrivals)
          if (isCredential(event)) credentials.add(store.leaks.credentialIdentity(event))
        if (arrivals.length > 0) await onFound(name, arrivals)
      },
    }
    if (file.kind === 'tool-result') await scanToolResult(scan)
    else await scanTranscript(scan, positions.get(file.path, searcher.basis))
    if (damaged.length > 0)
      summary.warnings.push(
        `${name}: skipped ${plural(damaged.length, 'damaged line')} (not a JSON object), first at line ${damaged[0]}.`,
      )
  }

  try {
    for (const conversation of await originalsFirst(changed, workspace, searcher.pace)) {
      for (const file of conversation.files.filter((one) => unread.has(one))) {
        await scanFile(file, conversation).catch((error: unknown) => {
          if (signal.aborted || codeOf(error)?.startsWith('SQLITE')) throw error
          if (codeOf(error) !== 'ENOENT') onProblem(file.path, error)
        })
        bytes.done += file.size
        report(0)
        await searcher.pace()
      }
      summary.scanned++
    }
    if (all.length > 0) positions.noteScan(Date.now())
  } catch (error) {
    if (!signal.aborted) throw error
    summary.isCancelled = true
  }
  return { ...summary, credentials: countToRotate(store, credentials) }
}
