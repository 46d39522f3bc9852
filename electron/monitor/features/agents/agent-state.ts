import type { AgentState, Halt } from '#shared/features/agents/api'
import { MINUTE_MS } from '#shared/util/time'
import type { AgentRow } from '#electron/monitor/db/agents'

/** An interrupted turn sends no event, so silence is the only sign of it. */
const IDLE_AFTER_MS = 10 * MINUTE_MS
/** For agents whose process cannot be looked at. */
const GONE_AFTER_MS = { guarded: 12 * 60 * MINUTE_MS, logged: 30 * MINUTE_MS }

/** `isRunning` is null when the agent has no process of its own to look at. */
export function hasEnded(
  { guardedAs, moment, lastSeen }: AgentRow,
  isRunning: boolean | null,
  now: number,
): boolean {
  if (moment === 'end') return true
  return isRunning === null
    ? now - lastSeen > GONE_AFTER_MS[guardedAs ? 'guarded' : 'logged']
    : !isRunning
}

interface Presence {
  isOver: boolean
  /** Its own process is known to have gone. */
  hasExited: boolean
  isCovered: boolean
}

export function agentStateOf(
  agent: AgentRow,
  halt: Halt | null,
  { isOver, hasExited, isCovered }: Presence,
  now: number,
): AgentState {
  const { guardedAs, moment, lastSeen, metHalt } = agent
  if (guardedAs === null && !halt) return isOver ? 'ended' : 'logs-only'
  if (halt && !isOver && !isCovered) return 'unenforced'
  if (halt && halt.id === metHalt) {
    const isInTurn =
      !isOver && (moment === 'call' || moment === 'result' || moment === 'permission')
    return isInTurn && !agent.wasStopped ? 'tools-blocked' : 'halted'
  }
  if (halt && !hasExited && isCovered && (halt.agent !== null || !isOver)) return 'held'
  if (isOver) return 'ended'
  if (moment === 'permission') return 'waiting'
  const isBetweenTurns = moment === 'start' || moment === 'stop' || agent.wasStopped
  return isBetweenTurns || (moment !== 'call' && now - lastSeen > IDLE_AFTER_MS)
    ? 'idle'
    : 'working'
}
