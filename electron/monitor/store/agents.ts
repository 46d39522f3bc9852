import { agentName, type AgentFacts } from '#shared/events/agent-name'
import type { Statements } from './statements'

export class Agents {
  constructor(private readonly sql: Statements) {}

  names(ids: Iterable<string | null>): Record<string, string> {
    const agents = this.sql.rows<AgentFacts>(
      'SELECT id, tool, project FROM agents WHERE id IN (SELECT value FROM json_each(?))',
      JSON.stringify([...new Set(ids)]),
    )
    return Object.fromEntries(agents.map((agent) => [agent.id, agentName(agent)]))
  }

  recentIds(limit: number): string[] {
    return this.sql.values<string>('SELECT id FROM agents ORDER BY last_seen DESC LIMIT ?', limit)
  }

  idsStartingWith(prefix: string): string[] {
    return this.sql.values<string>('SELECT id FROM agents WHERE instr(id, ?) = 1', prefix)
  }
}
