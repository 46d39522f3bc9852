import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { isAgentKind, type AgentKind } from '#shared/agents/kinds'
import { isRecord, nonEmptyString } from '#shared/util/records'
import { DAY_MS } from '#shared/util/time'
import { readRegularFile } from '../platform/regular-file'
import { logErrors } from '../platform/errors'
import { appendText } from '../platform/append-text'
import { fileNameFor, readRecord, writeRecord } from '../platform/record-file'
import { namesIn } from '../platform/list-folder'

const KEEP_MS = 30 * DAY_MS

export interface AgentProcess {
  pid: number
  started: string
  /** It serves other sessions too, so it says nothing about this one and must not be signalled. */
  isShared: boolean
}

export interface Session {
  id: string
  tool: AgentKind
  /** The other agent whose hook it has run. */
  through?: AgentKind
  project: string | null
  branch: string | null
  transcript: string | null
  process: AgentProcess | null
  hasEnded: boolean
}

function readProcess(value: unknown): AgentProcess | null {
  if (!isRecord(value)) return null
  const { pid, started, isShared } = value
  // Signalling pid 0 or 1, or a negative one, would hit far more than an agent.
  const isValid =
    typeof pid === 'number' && Number.isInteger(pid) && pid > 1 && typeof started === 'string'
  return isValid ? { pid, started, isShared: isShared !== false } : null
}

export function shareProcess(a: Session | null, b: Session | null): boolean {
  const [one, other] = [a?.process, b?.process]
  return Boolean(
    one && other && !one.isShared && one.pid === other.pid && one.started === other.started,
  )
}

/** What the guard knows of each session, a file each, so that halting needs no database. */
export class Sessions {
  private readonly folder: string

  constructor(home: string) {
    this.folder = join(home, 'sessions')
  }

  get(id: string): Session | null {
    return this.read(this.path(id, 'json'))
  }

  all(): Session[] {
    const names = namesIn(this.folder).filter((name) => name.endsWith('.json'))
    return names.flatMap((name) => this.read(join(this.folder, name)) ?? [])
  }

  save(session: Session): void {
    writeRecord(this.path(session.id, 'json'), { version: 1, ...session })
  }

  /** One byte for each blocked call: appending counts rightly even when hooks run at once. */
  countBlockedCall(id: string): void {
    appendText(this.path(id, 'blocked'), '.')
  }

  blockedCalls(id: string): number {
    return logErrors('count blocked calls', () => statSync(this.path(id, 'blocked')).size) ?? 0
  }

  forgetBlockedCalls(id: string): void {
    rmSync(this.path(id, 'blocked'), { force: true })
  }

  /** What has been logged for this session already, so that it is not logged again. */
  noteReported(id: string, keys: string[]): void {
    appendText(this.path(id, 'reported'), keys.map((key) => `${key}\n`).join(''))
  }

  reported(id: string): Set<string> {
    return new Set(
      logErrors('read what was reported', () =>
        readRegularFile(this.path(id, 'reported')).toString().split('\n'),
      ),
    )
  }

  forgetAllReported(): void {
    for (const name of namesIn(this.folder))
      if (name.endsWith('.reported')) rmSync(join(this.folder, name), { force: true })
  }

  removeOld(): void {
    for (const path of namesIn(this.folder).map((name) => join(this.folder, name))) {
      if (Date.now() - statSync(path).mtimeMs > KEEP_MS) rmSync(path, { force: true })
    }
  }

  private path(id: string, extension: string): string {
    return join(this.folder, `${fileNameFor(id)}.${extension}`)
  }

  private read(path: string): Session | null {
    const { id, tool, through, project, branch, transcript, process, hasEnded } =
      readRecord(path) ?? {}
    if (typeof id !== 'string' || !isAgentKind(tool)) return null
    return {
      id,
      tool,
      ...(isAgentKind(through) && { through }),
      project: nonEmptyString(project),
      branch: nonEmptyString(branch),
      transcript: nonEmptyString(transcript),
      process: readProcess(process),
      hasEnded: hasEnded === true,
    }
  }
}
