import { rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Lessons } from '#shared/guard/lessons'
import { digestOf, TRAIL_KINDS, type TrailStep } from '#shared/guard/trail'
import { fieldAt, nonEmptyString } from '#shared/util/records'
import { appendText } from '../platform/append-text'
import { ignoreErrors } from '../platform/errors'
import { makePrivateFolder } from '../platform/places'
import { readStart } from '../platform/read-start'
import { fileNameFor } from '../platform/record-file'

/** A line that ends the suspicion. Appending needs no lock, so hooks and the window cannot undo each other. */
const CLEARED = 'cleared'

const linesIn = (path: string) => readStart(path)?.split('\n') ?? []

function append(path: string, lines: string[]): void {
  if (lines.length === 0) return
  makePrivateFolder(dirname(path))
  appendText(path, lines.map((line) => `${line}\n`).join(''))
}

function readStep(line: string): TrailStep[] {
  const record = line && ignoreErrors((): unknown => JSON.parse(line))
  const kind = TRAIL_KINDS.find((name) => name === fieldAt(record, 'kind'))
  const what = nonEmptyString(fieldAt(record, 'what'))
  const [type, identity, place] = ['type', 'identity', 'place'].map(
    (key) => nonEmptyString(fieldAt(record, key)) ?? undefined,
  )
  return kind && what ? [{ kind, what, type, identity, place }] : []
}

/** Each session's trail, and hashes of the hosts that each project has contacted. */
export class Trails {
  constructor(private readonly home: string) {}

  of(agent: string): TrailStep[] {
    const lines = linesIn(this.trailPath(agent))
    const clearedAt = lines.lastIndexOf(CLEARED)
    // What the model has seen, it still has.
    return lines.flatMap((line, at) =>
      readStep(line).filter(({ kind }) => at > clearedAt || kind === 'credential'),
    )
  }

  knowsHost(project: string | null, host: string): boolean {
    return linesIn(this.hostsPath(project)).includes(digestOf(host))
  }

  /** The steps must be masked. */
  learn(agent: string | null, project: string | null, { steps, hosts }: Lessons): void {
    if (agent !== null)
      append(
        this.trailPath(agent),
        steps.map((step) => JSON.stringify(step)),
      )
    append(this.hostsPath(project), [...new Set(hosts)])
  }

  clearSuspicion(agent: string): void {
    append(this.trailPath(agent), [CLEARED])
  }

  forgetHosts(): void {
    rmSync(join(this.home, 'hosts'), { force: true, recursive: true })
  }

  private trailPath(agent: string): string {
    return join(this.home, 'sessions', `${fileNameFor(agent)}.trail`)
  }

  private hostsPath(project: string | null): string {
    return join(this.home, 'hosts', digestOf(project))
  }
}
