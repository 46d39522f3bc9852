import type { Command } from 'commander'
import { AGENT_KINDS } from '#shared/agents/kinds'
import { callsPerMinute, STATE_WORDS, type Agent } from '#shared/features/agents/api'
import { plural } from '#shared/util/plural'
import { localTime, toJson } from '#shared/util/plain-output'
import { agentName } from '#shared/events/agent-name'
import { UserError } from '#shared/util/errors'
import { printable } from '#shared/util/printable'
import { print, table, warn } from '../output'
import { withSession } from '../session'
import { findAgent } from '../agent-id'

const HEADINGS = ['AGENT', 'STATE', 'STARTED', 'LAST ACTIVITY', 'CALLS/MIN', 'VIOLATIONS', 'ID']
const iso = (time: number) => new Date(time).toISOString()

function rowOf(agent: Agent): string[] {
  const { name, state, startedAt, lastActivityAt, violations, id } = agent
  return [
    name,
    STATE_WORDS[state] + (agent.suspicion && state !== 'ended' ? ', under suspicion' : ''),
    localTime(startedAt),
    localTime(lastActivityAt),
    callsPerMinute(agent).toFixed(1),
    String(violations),
    id,
  ]
}

function asJson(agent: Agent): string {
  const { recentCalls: _, halt, startedAt, lastActivityAt, lastPromptAt, ...rest } = agent
  return toJson({
    ...rest,
    halt: halt && { ...halt, time: iso(halt.time) },
    startedAt: iso(startedAt),
    lastActivityAt: iso(lastActivityAt),
    lastPromptAt: lastPromptAt === null ? null : iso(lastPromptAt),
    callsPerMinute: callsPerMinute(agent),
  })
}

export function addAgentsCommand(program: Command): void {
  program
    .command('agents')
    .description('list agents and their states')
    .option('--json', 'print one JSON object a line, ended agents included')
    .option('--all', 'include ended agents')
    .action(({ json, all }: { json?: boolean; all?: boolean }) =>
      withSession(async ({ call }) => {
        const agents = await call('agents.list', {})
        if (json) return print(agents.map(asJson))
        const shown = agents.filter(({ state }) => all || state !== 'ended')
        if (shown.length > 0) await print(table([HEADINGS, ...shown.map(rowOf)]))
        if (agents.length === 0)
          warn(`No agent has been seen yet. Guard one with \`perch install ${AGENT_KINDS[0]}\`.`)
        else if (shown.length < agents.length)
          warn(`Not shown: ${plural(agents.length - shown.length, 'ended agent')}. Use --all.`)
      }),
    )

  program
    .command('clear-suspicion')
    .description('stop asking about an agent’s steps after it has read injected instructions')
    .argument('<agent>', 'its id, a unique start of it, its short id or its nickname')
    .action((typed: string) =>
      withSession(async ({ call, store }) => {
        const agent = findAgent(store.agents.recent(-1), typed)
        if (!agent) throw new UserError(`No agent matches "${typed}". \`perch agents\` lists them.`)
        const { wasSuspected } = await call('agents.clearSuspicion', { id: agent.id })
        await print(
          `${printable(agentName(agent))} ${wasSuspected ? 'is no longer' : 'was not'} under suspicion.`,
        )
      }),
    )
}
