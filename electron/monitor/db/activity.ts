import type { Activity } from '#shared/events/formats/journal'
import {
  AGENT_NAMES,
  AGENTS,
  hookOwner,
  type AgentKind,
  type HookPhase,
} from '#shared/agents/kinds'
import type { Masker } from '#shared/detection/masker'
import { endCall } from './call-endings'
import type { Statements } from './statements'

/** These say nothing about whether the agent is working, or only repeat its call. */
const SILENT: HookPhase[] = ['config', 'other']
const ROUTINE: HookPhase[] = ['result', 'failure', 'batch', ...SILENT]

const KEEP_LATEST = 'ON CONFLICT DO UPDATE SET time = max(time, excluded.time)'

const listCell = (names?: string[] | null) =>
  names?.length ? JSON.stringify([...new Set(names)]) : null

/** What guarded agents did: names, summaries, verdicts and times, never inputs or outputs. */
export class ActivityLog {
  constructor(private readonly sql: Statements) {}

  add(activity: Activity, masker: Masker): void {
    const { time, agent, moment, verdict, toolName = null, project = null } = activity
    const { sql } = this
    // A settings change is reported by the hooks from before it.
    if (moment !== 'config' && !activity.isForeign && !activity.through) this.noteHookCall(activity)
    if (moment === 'call' && toolName) {
      sql.run(
        'INSERT INTO seen_tools VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET calls = calls + 1',
        toolName,
        project ?? '',
      )
    }
    this.noteUses(activity)
    if (agent === null) return
    this.updateAgent(agent, activity)
    for (const path of activity.touched ?? [])
      sql.run('INSERT OR REPLACE INTO touches VALUES (?, ?, ?)', path, agent, time)
    const { callId, summary, reads, writes, hosts } = activity
    const call = masker.record({ callId, summary, reads, writes, hosts })
    if (moment === 'result' || moment === 'failure') endCall(sql, { ...activity, ...call })
    if (ROUTINE.includes(moment) && verdict === 'allowed') return
    sql.run(
      `INSERT INTO activity (agent, time, moment, verdict, tool_name, subagent, subagent_type,
         call_id, summary, reads, writes, hosts) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      agent,
      time,
      moment,
      verdict,
      toolName,
      activity.subagent ?? null,
      activity.subagentType ?? null,
      call.callId || null,
      call.summary || null,
      ...[call.reads, call.writes, call.hosts].map(listCell),
    )
  }

  lastHookCall(tool: AgentKind): number | null {
    return this.sql.value<number>('SELECT time FROM hook_calls WHERE tool = ?', tool) ?? null
  }

  /** By project. Calls that named none are under the empty text. */
  lastHookCalls(tool: AgentKind): Map<string, number> {
    const sql = 'SELECT project, time FROM project_calls WHERE tool = ?'
    return new Map(this.sql.arrays<[string, number]>(sql, tool))
  }

  private noteUses({ tool, time, moment, toolName, subagentType, invoked }: Activity): void {
    const used = {
      tool: moment === 'call' && toolName?.startsWith('mcp_') && toolName,
      subagent: moment === 'subagent-start' && subagentType,
      invoked,
    }
    for (const [kind, name] of Object.entries(used))
      if (name)
        this.sql.run(
          `INSERT INTO last_used VALUES (?, ?, ?, ?) ${KEEP_LATEST}`,
          tool,
          kind,
          name,
          time,
        )
  }

  private noteHookCall({ tool: kind, project, time }: Activity): void {
    const tool = hookOwner(kind)
    this.sql.run(`INSERT INTO hook_calls VALUES (?, ?) ${KEEP_LATEST}`, tool, time)
    this.sql.run(
      `INSERT INTO project_calls VALUES (?, ?, ?) ${KEEP_LATEST}`,
      tool,
      project ?? '',
      time,
    )
  }

  private updateAgent(id: string, activity: Activity): void {
    const { time, tool, moment, project, branch, haltId, isForeign } = activity
    this.sql.run(
      `INSERT INTO agents (id, kind, tool, project, branch, first_seen, last_seen, guarded_as, moment, met_halt, was_stopped, calls)
       VALUES (@id, @tool, @name, @project, @branch, @time, @time, @tool, @moment, @haltId, @wasStopped, @calls)
       ON CONFLICT DO UPDATE SET kind = @tool, tool = @name, guarded_as = @tool, project = coalesce(@project, project),
         branch = @branch, first_seen = min(first_seen, @time), last_seen = max(last_seen, @time),
         moment = coalesce(@moment, moment), met_halt = coalesce(@haltId, met_halt), 
         was_stopped = iif(@moment IS NULL, was_stopped, @wasStopped),
         calls = calls + @calls`,
      {
        id,
        time,
        tool,
        name: AGENT_NAMES[tool],
        project: project ?? null,
        branch: branch ?? null,
        moment: SILENT.includes(moment) ? null : moment,
        haltId: haltId ?? null,
        wasStopped: haltId && AGENTS[tool].capabilities.endsTurn && !isForeign ? 1 : 0,
        calls: moment === 'call' ? 1 : 0,
      },
    )
  }
}
