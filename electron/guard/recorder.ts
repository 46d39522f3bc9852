import type { JournalLine } from '#shared/events/formats/journal'
import { eventsIn, isAgentKind, type AgentKind, type HookPhase } from '#shared/agents/kinds'
import type { Decision, HookEvent } from '#shared/guard/event'
import { invokedBy } from '#shared/agents/invoked'
import { makeDataFolder, type Environment } from '../platform/places'
import { logErrors } from '../platform/errors'
import { ApprovalRequests } from '../state/approval-requests'
import { appendToOwnLog, findingsLog, journalLog, leaksLog } from '../state/logs'
import { Sessions, type Session } from '../state/sessions'
import { findAgentProcess } from './agent-process'
import { findBranch } from './git-branch'
import type { LeakRecord } from '#shared/detection/leaks/record'
import { unreported } from './repeats'
import type { Caller } from './caller'
import { isAlive } from '../platform/processes'
import { sweep } from './warm/claims'
import { leakOutcome } from '#shared/events/outcomes'
import { findingOutcome } from './outcome'
import type { Masker } from '#shared/detection/masker'
import { loadRecording } from '../state/recording'
import { PLATFORM } from '../platform/platform'

const BOUNDARIES: HookPhase[] = ['start', 'prompt', 'stop', 'end']

type Handling = Pick<
  Extract<JournalLine, { record: 'activity' }>,
  'verdict' | 'toolName' | 'haltId' | 'touched'
>

/** Keeps the guard's notes on one event. Nothing here throws, and all that it writes is masked. */
export class Recorder {
  readonly sessions: Sessions
  readonly session: Session | null
  /** The session's id as it is stored. */
  readonly agent: string | null

  constructor(
    private readonly home: string,
    private readonly kind: AgentKind,
    private readonly event: HookEvent,
    env: Environment,
    private readonly caller: Caller,
    private readonly masker: Masker,
  ) {
    this.sessions = new Sessions(home)
    const isBoundary = BOUNDARIES.includes(event.phase)
    const stored = event.agent === null ? null : this.sessions.get(event.agent)
    // Within a turn, what the session's file holds has been searched already.
    if (stored && !isBoundary) masker.assumeSearched([stored.id, stored.project, stored.branch])
    const agent = (this.agent = event.agent && masker.id(event.agent))
    const known = agent === null || agent === event.agent ? stored : this.sessions.get(agent)
    this.session = agent === null ? null : this.refreshSession(agent, known, env)
  }

  findings(
    { findings, replacement }: Pick<Decision, 'findings' | 'replacement'>,
    time = Date.now(),
  ): void {
    const { agent } = this
    const { phase, project, subagent } = this.event
    for (const { callId, setBy, setIn, ...finding } of findings) {
      // A value that was not withheld from a result shows again in its batch.
      if (agent && callId && eventsIn(this.kind, 'batch').length > 0 && finding.action === 'warn') {
        const key = `${this.masker.id(callId)} ${finding.tripwire ?? ''}`
        if (phase !== 'batch')
          logErrors('note what was reported', () => this.sessions.noteReported(agent, [key]))
        else if (this.sessions.reported(agent).has(key)) continue
      }
      // The window offers to change the setting that applied, which it cannot do by a masked path.
      const isReachable = setIn === undefined || this.masker.name(setIn) === setIn
      this.append(findingsLog, {
        trace_id: agent ?? '',
        timestamp: new Date(time).toISOString(),
        phase: this.event.results.length > 0 ? 'hook_posttool' : 'hook_pretool',
        ...finding,
        ...(isReachable && { set_by: setBy, set_in: setIn }),
        outcome: findingOutcome(finding, phase, replacement !== undefined),
        call_id: callId ?? this.event.callId ?? undefined,
        cwd: project,
        agent_tool: this.kind,
        subagent: subagent?.id,
      })
    }
  }

  leaks(records: LeakRecord[]): void {
    if (records.length === 0) return
    const { agent } = this
    const { project, subagent } = this.event
    const timestamp = new Date().toISOString()
    for (const record of unreported(records, this.sessions, agent, project)) {
      this.append(leaksLog, {
        ...record,
        outcome: leakOutcome(record.exposure, record.action === 'block'),
        timestamp,
        call_id: this.event.callId ?? undefined,
        session_id: agent ?? '',
        cwd: project,
        agent_tool: this.kind,
        subagent: subagent?.id,
      })
    }
  }

  activity(handling: Handling, summarize: Decision['summarize']): void {
    const { agent } = this
    const { phase, project, subagent } = this.event
    if (agent && phase === 'call' && handling.verdict === 'blocked')
      logErrors('count a blocked call', () => this.sessions.countBlockedCall(agent))
    this.append(journalLog, {
      record: 'activity',
      time: new Date().toISOString(),
      tool: this.kind,
      agent,
      moment: phase,
      project,
      branch: this.session?.branch,
      subagent: subagent?.id,
      subagentType: subagent?.type,
      isForeign: this.event.isForeign,
      through: this.through,
      request: this.caller.id,
      ...handling,
      ...this.callDetails(summarize),
    } satisfies JournalLine)
  }

  private get through(): AgentKind | undefined {
    return isAgentKind(this.event.through) ? this.event.through : undefined
  }

  private callDetails(summarize: Decision['summarize']) {
    const { phase, callId, hasFailed, durationMs } = this.event
    const isResult = phase === 'result' || phase === 'failure'
    if (phase === 'prompt') return { invoked: invokedBy(this.event) }
    if (phase !== 'call' && !isResult) return {}
    // Without an id, a result is matched to its call by its summary.
    const isSummarized =
      (!isResult || callId === null) && summarize && loadRecording(this.home) === 'summaries'
    const call = isSummarized ? logErrors('summarize a call', summarize) : undefined
    const listed = (names?: string[]) => (names?.length && !isResult ? names : undefined)
    return {
      callId: callId ?? undefined,
      summary: call?.summary,
      reads: listed(call?.reads),
      writes: listed(call?.writes),
      hosts: listed(call?.hosts),
      invoked: isResult ? undefined : invokedBy(this.event, call?.reads),
      hasFailed: hasFailed || undefined,
      durationMs: durationMs ?? undefined,
    }
  }

  private append(log: (home: string) => string, record: object): void {
    const masked = logErrors('mask a record', () => this.masker.record(record))
    if (masked) appendToOwnLog(log(this.home), masked)
  }

  /** The process and branch are looked up between turns, and whenever the known process has gone. */
  private refreshSession(id: string, known: Session | null, env: Environment): Session {
    const { phase, project, transcript } = this.event
    const through = this.through ?? known?.through
    const isBoundary = BOUNDARIES.includes(phase)
    const hasGone = known?.process && !isAlive(known.process.pid)
    if (known && !known.hasEnded && !isBoundary && !hasGone) return known
    if (!known) logErrors('make the data folder', () => makeDataFolder(this.home))

    const branch = project === null ? null : findBranch(project)
    const session: Session = this.masker.record({
      id,
      tool: this.kind,
      ...(through && { through }),
      project,
      branch,
      transcript,
      // Looking for a process takes a start of PowerShell on Windows, so a turn keeps the one that it knows.
      process:
        PLATFORM === 'windows' && known && !known.hasEnded && !hasGone && phase !== 'start'
          ? known.process
          : findAgentProcess(this.kind, env, this.caller.pid),
      hasEnded: phase === 'end',
    })
    // Its path spells out the project's in a form of its own. A review then finds it by the session's id.
    if (session.project !== project || session.transcript !== transcript) session.transcript = null
    if (isBoundary || JSON.stringify(session) !== JSON.stringify(known))
      logErrors('save the session', () => this.sessions.save(session))
    if (phase === 'start') logErrors('remove old sessions', () => this.sessions.removeOld())
    if (phase === 'start')
      logErrors('remove expired requests', () => new ApprovalRequests(this.home).removeExpired())
    if (phase === 'start' || phase === 'stop')
      logErrors('remove old claims', () => sweep(this.home))
    return session
  }
}
