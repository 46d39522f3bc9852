import { setTimeout as sleep } from 'node:timers/promises'
import { AGENT_NAMES } from '#shared/agents/kinds'
import { isSameProcessRunning, processInfo } from '../platform/processes'
import { shareProcess, type AgentProcess, type Session } from '../state/sessions'

const WAIT_FOR_END_MS = 4000
const RETRY_MS = 50

/** Why this session's process must not be signalled, or null if it may be. */
export function whyNotTerminate(session: Session, all: Session[]): string | null {
  const { process: recorded, tool } = session
  if (!recorded) return 'The hook could not tell which process is the agent.'
  if (recorded.isShared)
    return `It runs in a ${AGENT_NAMES[tool]} daemon that other sessions share. End it in its own terminal.`
  if (!isSameProcessRunning(recorded)) {
    return processInfo(recorded.pid)
      ? `Its process has ended, and pid ${recorded.pid} now belongs to another.`
      : 'Its process has ended.'
  }
  const hasCompany = all.some(
    (other) => other.id !== session.id && !other.hasEnded && shareProcess(session, other),
  )
  return hasCompany ? 'Another session is running in the same process.' : null
}

/** False if the process is still there after a few seconds. */
export async function waitForEnd(process: AgentProcess): Promise<boolean> {
  const deadline = performance.now() + WAIT_FOR_END_MS
  while (isSameProcessRunning(process)) {
    if (performance.now() > deadline) return false
    await sleep(RETRY_MS)
  }
  return true
}
