import { agentName, type AgentFacts } from '#shared/events/agent-name'
import { shortAgentId, shortIdsAmong } from '#shared/events/short-ids'
import type { AgentKind, HookPhase } from '#shared/agents/kinds'
import type { Statements } from './statements'

export interface AgentRow extends AgentFacts {
  /** Null when no record shows which program it is. `tool` is only a label. */
  kind: AgentKind | null
  firstSeen: number
  lastSeen: number
  /** Null for an agent that is known only from other tools' logs. */
  guardedAs: AgentKind | null
  moment: HookPhase | null
  /** The last halt that the guard really enforced on it. */
  metHalt: string | null
  /** 1 when a halt ended its last turn, for which an agent sends no event of its own. */
  wasStopped: number
  calls: number
  /** 1 when its nickname has gone on to a later session of the same process. */
  hasPassedNickname: number
}

const COLUMNS = `id, kind, tool, project, branch, nickname, host, first_seen AS firstSeen, last_seen AS lastSeen,
  guarded_as AS guardedAs, moment, met_halt AS metHalt, was_stopped AS wasStopped, calls,
  has_passed_nickname AS hasPassedNickname`

export class Agents {
  private readonly projects = new Map<AgentKind, { version?: string; projects: string[] }>()

  constructor(private readonly sql: Statements) {}

  byIds(ids: Iterable<string | null>): AgentRow[] {
    const sql = `SELECT ${COLUMNS} FROM agents WHERE id IN (SELECT value FROM json_each(?))`
    return this.rows(sql, JSON.stringify([...new Set(ids)]))
  }

  names(ids: Iterable<string | null>): Record<string, string> {
    return Object.fromEntries(this.byIds(ids).map((agent) => [agent.id, agentName(agent)]))
  }

  /** A negative limit gives them all. */
  recent(limit: number): AgentRow[] {
    return this.rows(`SELECT ${COLUMNS} FROM agents ORDER BY last_seen DESC LIMIT ?`, limit)
  }

  /** The monitor asks every second, so the answer is kept until something is written. */
  recentProjects(tool: AgentKind): string[] {
    const version = this.sql.value<string>(
      `SELECT total_changes() || ' ' || data_version FROM pragma_data_version`,
    )
    const known = this.projects.get(tool)
    if (known && known.version === version) return known.projects
    const projects = this.sql.values<string>(
      `SELECT project FROM agents WHERE guarded_as = ? AND project IS NOT NULL
       GROUP BY project ORDER BY max(last_seen) DESC LIMIT 20`,
      tool,
    )
    this.projects.set(tool, { version, projects })
    return projects
  }

  count(): number {
    return this.sql.value<number>('SELECT count(*) FROM agents')!
  }

  rename(id: string, nickname: string | null): boolean {
    const sql = 'UPDATE agents SET nickname = ?, has_passed_nickname = 0 WHERE id = ?'
    return this.sql.run(sql, nickname, id).changes > 0
  }

  /** Gives the short id of each of `ids`, which no other agent answers to. */
  shortIds(ids: string[]): (id: string) => string {
    const alike = this.sql.values<string>(
      `WITH shortest AS (SELECT value FROM json_each(?))
       SELECT id FROM agents WHERE substr(id, 1, 4) IN shortest OR substr(id, -4) IN shortest`,
      JSON.stringify(ids.map((id) => shortAgentId(id).slice(0, 4))),
    )
    return shortIdsAmong([...ids, ...alike])
  }

  private rows(sql: string, parameter: string | number): AgentRow[] {
    const rows = this.sql.rows<Omit<AgentRow, 'shortId'>>(sql, parameter)
    const shortIdOf = this.shortIds(rows.map(({ id }) => id))
    return rows.map((row) => ({ ...row, shortId: shortIdOf(row.id) }))
  }
}
