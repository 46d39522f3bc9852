import { closeSync, openSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Halt } from '#shared/features/agents/api'
import type { ActionOrigin } from '#shared/api/events'
import { logError, logErrors } from '../platform/errors'
import { fileNameFor, readRecord, writeRecord } from '../platform/record-file'
import { namesIn } from '../platform/list-folder'
import { nonEmptyString } from '#shared/util/records'
import { recordAction } from './logs'
import { shareProcess, type Session, type Sessions } from './sessions'
import { STAND_IN_PREFIX, type Masker } from '#shared/detection/masker'

const ALL = 'all.json'
const haltName = (agent: string) => `agent-${fileNameFor(agent)}.json`
const exemptionName = (agent: string) => `exempt-${fileNameFor(agent)}.json`

type Entry = Halt & { name: string }

/**
 * A halt is a file, and its name alone decides: one that is empty or damaged still halts.
 * An exemption lifts the halt of all agents for one of them.
 */
export class Halts {
  private readonly folder: string

  constructor(
    private readonly home: string,
    private readonly sessions: Sessions,
  ) {
    this.folder = join(home, 'halts')
  }

  entries(): Entry[] {
    const names = namesIn(this.folder).filter((name) => name.endsWith('.json'))
    return names.map((name) => {
      const { id, agent, time, reason, origin } = readRecord(join(this.folder, name)) ?? {}
      const named = name === ALL ? null : name.replace(/^\w+-|\.json$/g, '')
      return {
        name,
        id: nonEmptyString(id) ?? name,
        agent: nonEmptyString(agent) ?? named,
        time: typeof time === 'number' ? time : 0,
        reason: nonEmptyString(reason),
        origin: nonEmptyString(origin) ?? 'unknown',
      }
    })
  }

  ofAll(entries = this.entries()): Halt | null {
    return entries.find(({ name }) => name === ALL) ?? null
  }

  ofSingleAgents(entries = this.entries()): Halt[] {
    return entries.filter(({ name }) => name.startsWith('agent-'))
  }

  /** The halt that holds for an agent: its own, its process's, or everyone's. */
  on(agent: string | null, session: Session | null, entries = this.entries()): Halt | null {
    const own = this.matching('agent-', agent, session, entries)[0]
    const all = this.ofAll(entries)
    if (own || !all) return own ?? null
    return this.matching('exempt-', agent, session, entries).some(({ id }) => id === all.id)
      ? null
      : all
  }

  /**
   * A session changes between its id and its stand-in when a decoy or a rule is added or removed.
   * This finds its halt under either. `id` is the agent's own, unmasked.
   */
  onEitherForm(id: string | null, masker: Masker, session: Session | null): Halt | null {
    const entries = this.entries()
    const halt = this.on(id && masker.id(id), session, entries)
    if (halt || id === null) return halt
    const hasStandIns = entries.some(({ agent }) => agent?.startsWith(STAND_IN_PREFIX))
    const forms = hasStandIns ? [id, masker.standIn(id)] : [id]
    return forms.flatMap((form) => this.matching('agent-', form, null, entries))[0] ?? null
  }

  halt(agent: string | null, origin: ActionOrigin, reason: string | null): Halt {
    const time = Date.now()
    const halt = {
      id: `${time.toString(36)}-${Math.random().toString(36).slice(2, 8)}`,
      agent,
      time,
      reason,
      origin,
    }
    const name = agent === null ? ALL : haltName(agent)
    try {
      this.write(name, halt)
    } catch (error) {
      logError('write a halt’s reason', error)
      // A full disk often still takes an empty file. If not, the caller must hear of it.
      closeSync(openSync(join(this.folder, name), 'a', 0o600))
    }
    if (agent === null)
      this.remove(this.entries().filter((entry) => entry.name.startsWith('exempt-')))
    recordAction(this.home, { type: 'halt', origin, subject: { agent }, note: reason })
    return halt
  }

  /** After `/clear` the process has a new session, which must stay halted when it is continued. */
  passOn(halt: Halt, agent: string): void {
    if (halt.agent !== null && halt.agent !== agent) this.write(haltName(agent), { ...halt, agent })
  }

  /** False when there was nothing to lift. */
  resume(agent: string | null, origin: ActionOrigin, keepOwn = false): boolean {
    const kept = agent === null && keepOwn ? 'agent-' : null
    const entries = this.entries().filter(({ name }) => !kept || !name.startsWith(kept))
    const session = agent === null ? null : this.sessions.get(agent)
    if (agent === null ? entries.length === 0 : !this.on(agent, session, entries)) return false

    const ids = this.matching('agent-', agent, session, entries).map(({ id }) => id)
    const lifted = agent === null ? entries : entries.filter(({ id }) => ids.includes(id))
    const all = this.ofAll(entries)
    if (agent !== null && all) this.write(exemptionName(agent), { ...all, agent })
    this.remove(lifted)
    for (const entry of lifted)
      logErrors(
        'reset the count of blocked calls',
        () => entry.agent && this.sessions.forgetBlockedCalls(entry.agent),
      )
    recordAction(this.home, {
      type: 'resume',
      origin,
      subject: { agent, keepOwn: kept ? true : undefined },
    })
    return true
  }

  private matching(
    prefix: 'agent-' | 'exempt-',
    agent: string | null,
    session: Session | null,
    entries: Entry[],
  ): Entry[] {
    if (agent === null) return []
    const ofKind = entries.filter(({ name }) => name.startsWith(prefix))
    const own = ofKind.filter(({ name }) => name === `${prefix}${fileNameFor(agent)}.json`)
    const viaProcess = session?.process
      ? ofKind.filter(
          (entry) => entry.agent && shareProcess(session, this.sessions.get(entry.agent)),
        )
      : []
    return [...own, ...viaProcess]
  }

  private write(name: string, { id, agent, time, reason, origin }: Halt): void {
    writeRecord(join(this.folder, name), { version: 1, id, agent, time, reason, origin })
  }

  private remove(entries: Entry[]): void {
    for (const { name } of entries)
      rmSync(join(this.folder, name), { force: true, recursive: true })
  }
}
