import { lastPathPart } from '../util/paths'

/** Codex's ids begin with the time, so only their ends differ. */
export function shortAgentId(id: string): string {
  if (/^masked-[g-v]{12}$/.test(id)) return id.slice(0, 11)
  if (/^[0-9a-f]{8}-[0-9a-f]{4}-7/i.test(id)) return id.slice(-4)
  return /^[0-9a-f]{8}-/i.test(id) ? id.slice(0, 4) : id.slice(0, 16)
}

export interface AgentFacts {
  id: string
  tool: string
  project: string | null
  branch: string | null
  nickname: string | null
}

/** "Claude Code · billing-api · fix-tax · 5d1c": enough to tell apart agents in one repository. */
export function agentName({ id, tool, project, branch, nickname }: AgentFacts): string {
  const parts = nickname ? [nickname] : [tool, project && lastPathPart(project), branch]
  return [...parts, shortAgentId(id)].filter(Boolean).join(' · ')
}
