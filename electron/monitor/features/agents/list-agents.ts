import { AGENT_STATES, type Agent } from '#shared/features/agents/api'
import { agentName } from '#shared/events/agent-name'
import { openRequests } from '#electron/host/approval-handlers'
import { NOT_GUARDED, PROCESS_UNKNOWN } from '#electron/host/halt-handlers'
import { hasSessionFile } from '#electron/state/session-files'
import { whyNotTerminate } from '#electron/host/terminate'
import { Halts } from '#electron/state/halts'
import { Sessions } from '#electron/state/sessions'
import { isSameProcessRunning } from '#electron/platform/processes'
import { isOpenAlert } from '#electron/monitor/db/block'
import { Selection } from '#electron/monitor/query/selection'
import type { AgentRow } from '#electron/monitor/db/agents'
import type { Workspace } from '#electron/monitor/workspace'
import { isCovered } from '#electron/install/coverage'
import { stepsFrom, storyOf } from '#shared/guard/trail'
import { Trails } from '#electron/state/trails'
import { hasEnded, agentStateOf } from './agent-state'
import { callsByMinute, currentWork } from './activity'
import { agentRows } from './agent-rows'

const RATE_MINUTES = 15
/** How many sessions are asked whether they share an agent's process. Terminating asks all. */
const NEIGHBOURS = 100

const onOtherMachine = (host: string) =>
  `This agent runs on ${host}, so it cannot be halted from here. Use Perch on that machine.`

function countEvents({ index }: Workspace, rows: AgentRow[]) {
  const selection = new Selection(index.refresh(), { agents: rows.map(({ id }) => id) })
  const events = new Uint32Array(index.dictionary.words.length)
  const alerts = new Uint32Array(events.length)
  for (const block of selection.blocks) {
    const matches = selection.matchesIn(block)
    for (let n = 0; n < matches.length; n++) {
      const at = matches[n]!
      events[block.agent[at]!]!++
      if (isOpenAlert(block.flags[at]!)) alerts[block.agent[at]!]!++
    }
  }
  return (id: string) => {
    const code = index.dictionary.find(id) ?? -1
    return { violations: events[code] ?? 0, openAlerts: alerts[code] ?? 0 }
  }
}

/** Joins what the database remembers with what the halt files and processes say now. */
export function describeAgents(workspace: Workspace, rows: AgentRow[]): Agent[] {
  if (rows.length === 0) return []
  const { env, folder, store } = workspace
  const now = Date.now()
  const sessions = new Sessions(folder)
  const halts = new Halts(folder, sessions)
  const entries = halts.entries()
  const trails = new Trails(folder)
  // A call is recorded only when its wait ends.
  const waiting = openRequests(folder).filter(({ state }) => state === 'waiting')
  const countsOf = countEvents(workspace, rows)
  const sessionsOf = (some: AgentRow[]) =>
    some.flatMap(({ id, guardedAs }) => (guardedAs && sessions.get(id)) || [])
  const known = sessionsOf(rows)
  const byId = new Map(known.map((session) => [session.id, session]))
  const neighbours = rows.length === 1 ? sessionsOf(store.agents.recent(NEIGHBOURS)) : known
  const rateFrom = now - RATE_MINUTES * 60_000

  return rows.map((row) => {
    const { id, nickname, kind, tool, project, branch, calls } = row
    const session = byId.get(id) ?? null
    const own = session?.process
    const isRunning = own ? isSameProcessRunning(own) && (own.isShared ? null : true) : null
    const isOver = hasEnded(row, isRunning, now)
    const found = halts.on(id, session, entries)
    // Only the guard makes a halt of a single agent, so that counts without a record too.
    const halt = row.guardedAs || found?.agent ? found : null
    const isWaiting = !halt && waiting.some(({ agent }) => agent === id)
    const presence = {
      isOver,
      hasExited: isRunning === false,
      isCovered: !halt || !session || isCovered(session, env),
    }
    const state = isWaiting ? 'waiting' : agentStateOf(row, halt, presence, now)
    const unguarded = row.guardedAs
      ? 'Its session is too old to halt.'
      : row.host
        ? onOtherMachine(row.host)
        : NOT_GUARDED
    const isDamaged = !session && row.guardedAs !== null && hasSessionFile(folder, id)
    return {
      id,
      nickname,
      kind,
      tool,
      project,
      branch,
      calls,
      state,
      name: agentName(row),
      hasEnded: isOver,
      // Its own halt meets it again if the session is continued.
      halt: state === 'ended' && halt?.agent === null ? null : halt,
      suspicion: (session && storyOf(stepsFrom(trails.of(id), 'injection'))) || null,
      startedAt: row.firstSeen,
      lastActivityAt: row.lastSeen,
      recentCalls:
        row.guardedAs && row.lastSeen >= rateFrom
          ? callsByMinute(store, id, rateFrom, RATE_MINUTES)
          : [],
      ...(isOver ? { lastCall: null, lastPromptAt: null } : currentWork(store, id)),
      ...countsOf(id),
      whyNotHalt: session || isDamaged ? null : unguarded,
      whyNotTerminate: session
        ? whyNotTerminate(session, neighbours)
        : isDamaged
          ? PROCESS_UNKNOWN
          : unguarded,
      pid: own?.pid ?? null,
    }
  })
}

/** The latest agents and every halted one. Rows keep their place while agents work, so that a click hits the right one. */
export function listAgents(workspace: Workspace, limit: number): Agent[] {
  const { folder, store } = workspace
  const recent = store.agents.recent(limit)
  const halted = new Halts(folder, new Sessions(folder)).entries().map(({ agent }) => agent)
  const older = agentRows(
    workspace,
    halted.flatMap((id) => id ?? []),
  ).filter(({ id }) => !recent.some((row) => row.id === id))
  const rank = ({ state }: Agent) =>
    Math.max(AGENT_STATES.indexOf(state), AGENT_STATES.indexOf('idle'))
  return describeAgents(workspace, [...recent, ...older]).sort(
    (a, b) => rank(a) - rank(b) || b.startedAt - a.startedAt,
  )
}
