import type { Command } from 'commander'
import type { ReportSubject } from '#shared/features/report/api'
import type { Step } from '#shared/features/sessions/api'
import { stepInWords } from '#shared/features/sessions/words'
import { UserError } from '#shared/util/errors'
import { localTime, toJson } from '#shared/util/plain-output'
import { printable } from '#shared/util/printable'
import { sessionSteps } from '#electron/monitor/features/sessions/index'
import { findAgent } from '../agent-id'
import { print, warn } from '../output'
import { withSession, type Session } from '../session'

const NO_AGENT = '`perch agents --all` lists the agents'

function lineOf(step: Step): string {
  const { words, text } = stepInWords(step)
  const isInTurn = step.type !== 'moment' || step.subagent !== null
  const isSubagents = step.type !== 'action' && step.subagent !== null
  const said =
    step.type === 'call' ? `${text}  [${words}]` : [words, text].filter(Boolean).join(': ')
  const mark = step.type === 'event' ? '! ' : ''
  const indent = '  '.repeat(+isInTurn + +isSubagents)
  return `${localTime(step.time)}  ${indent}${mark}${printable(said)}`
}

async function timeline(session: Session, typed: string, json = false): Promise<void> {
  const agent = findAgent(session.store.agents.recent(-1), typed)
  if (!agent) throw new UserError(`No agent is known as "${typed}". ${NO_AGENT}.`)
  const { steps } = sessionSteps(session, { agent: agent.id, limit: Infinity })
  const asJson = (step: Step) => toJson({ ...step, time: new Date(step.time).toISOString() })
  await print(steps.map(json ? asJson : lineOf))
  if (steps.length === 0) warn('This agent has no step left. Its activity may have been pruned.')
}

/** A short id can be all digits too, so a number that is both must be told apart. */
function subjectOf({ store }: Session, typed: string): ReportSubject {
  const agents = store.agents.recent(-1)
  const [event] = /^#?\d{1,15}$/.test(typed)
    ? store.events.byIds([Number(typed.replace('#', ''))])
    : []
  const namesake = agents.find(({ shortId, nickname }) => typed === shortId || typed === nickname)
  if (event && namesake)
    throw new UserError(
      `"${typed}" is both an event and an agent. Give '#${typed}' for the event, or ${namesake.id} for the agent.`,
    )
  if (event) return { event: event.id }
  const agent = findAgent(agents, typed)
  if (agent) return { agent: agent.id }
  throw new UserError(
    `No agent or event is known as "${typed}". ${NO_AGENT}, and \`perch events\` the events.`,
  )
}

export function addIncidentCommands(program: Command): void {
  program
    .command('timeline')
    .description('print an agent’s steps, oldest first')
    .argument('<agent>', 'its id, short id or nickname')
    .option('--json', 'print one JSON object a line')
    .action((typed: string, { json }: { json?: boolean }) =>
      withSession((session) => timeline(session, typed, json)),
    )

  program
    .command('report')
    .description('print an incident report as masked Markdown')
    .argument('<agent|event>', 'an agent’s id, short id or nickname, or an event’s id')
    .action((typed: string) =>
      withSession(async (session) => {
        const { markdown } = await session.call('report.get', { about: subjectOf(session, typed) })
        await print(markdown.trimEnd())
      }),
    )
}
