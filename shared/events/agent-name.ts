import { lastPathPart } from '../util/paths'

export interface AgentFacts {
  id: string
  tool: string
  project: string | null
  branch: string | null
  nickname: string | null
  /** The other machine that it runs on. */
  host?: string | null
  /** From `shortIdsAmong`. */
  shortId: string
}

/** "Claude Code · billing-api · fix-tax · 5d1c": enough to tell apart agents in one repository. */
export function agentName({ tool, project, branch, nickname, host, shortId }: AgentFacts): string {
  const parts = nickname
    ? [nickname]
    : [host ? `${tool} on ${host}` : tool, project && lastPathPart(project), branch]
  return [...parts, shortId].filter(Boolean).join(' · ')
}
