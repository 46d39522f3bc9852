import { z } from 'zod'
import { isAgentKind, type AgentKind } from '#shared/agents/kinds'
import { pastHit, type PastHit } from '#shared/features/checkup/past-calls'
import { hashText } from '#shared/util/hash'
import type { Statements } from '#electron/monitor/db/statements'

/** A call that met a rule. Every text in it is masked. */
export interface RiskyCall {
  hash: number
  callId: string | null
  line: number
  time: number
  project: string | null
  tool: string
  hits: PastHit[]
}

export interface ReplayedFile {
  path: string
  /** Changes with the file and with the rules. */
  state: string
  /** Null for a file that holds no step. */
  session: string | null
  agentKind: AgentKind
  created: number
  /** A hash of each call's identity, which a copy of the call shares. */
  calls: Set<number>
  risky: RiskyCall[]
}

export interface Run {
  time: number
  isComplete: number
  basis: number
  sessions: number
  calls: number
}

export type StoredCall = RiskyCall & { session: string; agentKind: AgentKind | null }

const storedHits = z.array(pastHit)

/** What the check-up keeps of each transcript. A path is kept as a hash, since it can be sensitive. */
export class Records {
  constructor(private readonly sql: Statements) {}

  stateOf(path: string): string | undefined {
    return this.sql.value('SELECT state FROM checkup_files WHERE path_hash = ?', hashText(path))
  }

  save({ path, state, session, agentKind, created, calls, risky }: ReplayedFile): void {
    const { sql } = this
    const file = hashText(path)
    sql.write(() => {
      this.forget(file)
      const row = [file, state, session, agentKind, created]
      sql.run('INSERT INTO checkup_files VALUES (?, ?, ?, ?, ?)', ...row)
      for (const hash of calls) sql.run('INSERT INTO checkup_calls VALUES (?, ?)', file, hash)
      for (const call of risky)
        sql.run(
          'INSERT INTO checkup_findings VALUES (@file, @hash, @callId, @line, @time, @project, @tool, @hits)',
          { ...call, file, hits: JSON.stringify(call.hits) },
        )
    })
  }

  keepOnly(paths: string[]): void {
    const kept = new Set(paths.map((path) => hashText(path)))
    this.sql.write(() => {
      for (const file of this.sql.values<number>('SELECT path_hash FROM checkup_files'))
        if (!kept.has(file)) this.forget(file)
    })
  }

  /** The totals are counted here, once, because a screen asks for them often. */
  noteRun(basis: number, isComplete: boolean): void {
    this.sql.run(
      `INSERT OR REPLACE INTO checkup_run VALUES (1, ?, ?, ?,
         (SELECT count(DISTINCT session) FROM checkup_files), (SELECT count(DISTINCT hash) FROM checkup_calls))`,
      Date.now(),
      +isComplete,
      basis,
    )
  }

  lastRun(): Run | undefined {
    return this.sql.row(
      'SELECT time, is_complete AS isComplete, basis, sessions, calls FROM checkup_run',
    )
  }

  /** Each call once. Beside `min`, SQLite gives the other columns of that row: the oldest file's. */
  riskyCalls(): StoredCall[] {
    return this.sql
      .rows<Omit<StoredCall, 'hits' | 'agentKind'> & { hits: string; agentKind: string }>(
        `SELECT hash, call_id AS callId, line, time, project, tool, hits, session, agent_kind AS agentKind, min(created)
         FROM checkup_findings JOIN checkup_files ON path_hash = file GROUP BY hash`,
      )
      .map((row) => ({
        ...row,
        agentKind: isAgentKind(row.agentKind) ? row.agentKind : null,
        hits: storedHits.parse(JSON.parse(row.hits)),
      }))
  }

  private forget(file: number): void {
    this.sql.run('DELETE FROM checkup_files WHERE path_hash = ?', file)
    this.sql.run('DELETE FROM checkup_calls WHERE file = ?', file)
    this.sql.run('DELETE FROM checkup_findings WHERE file = ?', file)
  }
}
