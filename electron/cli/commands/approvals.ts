import { Option, type Command } from 'commander'
import { typedCall } from '#shared/api/contract'
import { dispatcherFor } from '#shared/api/dispatch'
import {
  APPROVAL_SCOPES,
  type ApprovalRequest,
  type ApprovalScope,
  type Grant,
  type RequestState,
} from '#shared/features/approvals/api'
import { localTime, toJson } from '#shared/util/plain-output'
import { printable } from '#shared/util/printable'
import { approvalHandlers } from '#electron/host/approval-handlers'
import { logUnexpected } from '#electron/platform/errors'
import { print, table } from '../output'

const ID_HELP = 'as `perch approvals` prints it'
const JSON_HELP = 'print one JSON object a line'

const call = typedCall((method, input) =>
  dispatcherFor(approvalHandlers(process.env), logUnexpected)(method, input, 'cli'),
)

const STATES: Record<RequestState, string> = {
  waiting: 'the call is waiting',
  prompted: 'the agent is asking in its own terminal',
  refused: 'refused until you answer',
}
const AFTER_APPROVAL: Record<RequestState, string> = {
  waiting: 'The call goes ahead.',
  prompted: 'The agent’s own prompt still needs your answer.',
  refused: 'Tell the agent to make the same call again.',
}
const AFTER_DENIAL: Record<RequestState, string> = {
  waiting: 'The agent is told that you said no.',
  prompted: 'Say no in the agent’s own prompt too.',
  refused: 'If the agent tries again, it is told that you said no.',
}

const dateOf = (time: number | null) => (time === null ? null : new Date(time))

const withDates = <Item extends ApprovalRequest | Grant>(item: Item) => ({
  ...item,
  createdAt: dateOf(item.createdAt),
  expiresAt: dateOf(item.expiresAt),
})

function describe(request: ApprovalRequest): string[] {
  const { id, agentName, state, folder, toolName, command, isCut, concerns } = request
  return [
    `${id}  ${agentName}  (${STATES[state]})`,
    `  ${toolName}${folder ? ` in ${folder}` : ''}:`,
    ...command.split('\n').map((line) => `    ${line}`),
    ...(isCut ? ['  The rest is too long to show.'] : []),
    ...concerns.map(({ reason, stake }) => `  ${reason}: ${stake}`),
    '',
  ].map((line) => printable(line))
}

async function listRequests({ json }: { json?: boolean }): Promise<void> {
  const requests = await call('approvals.list', {})
  if (json)
    return print(
      requests.map((open) => toJson({ ...withDates(open), waitsUntil: dateOf(open.waitsUntil) })),
    )
  if (requests.length === 0) return print('Nothing is waiting for your approval.')
  return print([
    ...requests.flatMap(describe),
    'Answer with `perch approve ID [--for once|session|project]` or `perch deny ID`.',
  ])
}

async function approve(id: string, options: { for: ApprovalScope }): Promise<void> {
  const { state } = await call('approvals.approve', { id, for: options.for })
  if (options.for === 'once') return print(`Approved once. ${AFTER_APPROVAL[state]}`)
  return print([
    `Approved for this ${options.for}. ${AFTER_APPROVAL[state]}`,
    '`perch grants` lists what is allowed without asking.',
  ])
}

async function listGrants({ json }: { json?: boolean }): Promise<void> {
  const grants = await call('grants.list', {})
  if (json) return print(grants.map((grant) => toJson(withDates(grant))))
  if (grants.length === 0) return print('No grants.')
  const rows = grants.map(({ id, scope, agentName, project, rule, subject, createdAt }) => [
    id,
    `${scope} ${agentName ?? project}`,
    rule,
    subject,
    localTime(createdAt),
  ])
  return print(table([['ID', 'FOR', 'RULE', 'SUBJECT', 'SINCE'], ...rows]))
}

export function addApprovalCommands(program: Command): void {
  program
    .command('approvals')
    .description('list the calls that wait for your approval')
    .option('--json', JSON_HELP)
    .action(listRequests)
  program
    .command('approve')
    .description('let a call that Perch asked about run')
    .argument('<id>', ID_HELP)
    .addOption(
      new Option('--for <scope>', 'this call, or calls like it in this session or project')
        .choices(APPROVAL_SCOPES)
        .default('once'),
    )
    .action(approve)
  program
    .command('deny')
    .description('refuse a call that Perch asked about')
    .argument('<id>', ID_HELP)
    .action(async (id: string) => {
      const { state } = await call('approvals.deny', { id })
      await print(`Denied. ${AFTER_DENIAL[state]}`)
    })
  program
    .command('grants')
    .description('list what you have allowed for a session or a project')
    .option('--json', JSON_HELP)
    .allowExcessArguments(false)
    .action(listGrants)
    .command('revoke')
    .description('ask about such calls again')
    .argument('<id>', 'as `perch grants` prints it')
    .action(async (id: string) => {
      const { reason, subject } = await call('grants.revoke', { id })
      await print(printable(`Revoked. Perch asks again about “${reason}” (${subject}).`))
    })
}
