export function shortAgentId(id: string): string {
  return /^[0-9a-f]{8}-/i.test(id) ? id.slice(0, 4) : id.slice(0, 16)
}

export function lastPathPart(path: string): string {
  return path.split(/[\\/]/).findLast((part) => part !== '') ?? path
}

export interface AgentFacts {
  id: string
  tool: string
  project: string | null
}

/** "Claude Code · billing-api · 5d1c": enough to tell apart agents in one repository. */
export function agentName({ id, tool, project }: AgentFacts): string {
  return [tool, project && lastPathPart(project), shortAgentId(id)].filter(Boolean).join(' · ')
}
