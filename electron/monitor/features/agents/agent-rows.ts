import { AGENT_NAMES } from '#shared/agents/kinds'
import type { AgentRow } from '#electron/monitor/db/agents'
import type { Workspace } from '#electron/monitor/workspace'
import { Halts } from '#electron/state/halts'
import { Sessions } from '#electron/state/sessions'

/** A halted agent gets a row even if no record of it could be written, as on a full disk. */
export function agentRows({ folder, store }: Workspace, ids: string[]): AgentRow[] {
  const stored = store.agents.byIds(ids)
  const missing = ids.filter((id) => !stored.some((row) => row.id === id))
  if (missing.length === 0) return stored
  const sessions = new Sessions(folder)
  const shortIdOf = store.agents.shortIds(missing)
  const unrecorded = new Halts(folder, sessions).ofSingleAgents().flatMap(({ agent: id, time }) => {
    if (id === null || !missing.includes(id)) return []
    const { tool: kind = null, project = null, branch = null } = sessions.get(id) ?? {}
    const seen = time || Date.now()
    return {
      id,
      shortId: shortIdOf(id),
      kind,
      guardedAs: kind,
      tool: kind ? AGENT_NAMES[kind] : 'Agent',
      project,
      branch,
      nickname: null,
      hasPassedNickname: 0,
      firstSeen: seen,
      lastSeen: seen,
      moment: null,
      metHalt: null,
      wasStopped: 0,
      calls: 0,
    }
  })
  return [...stored, ...unrecorded]
}
