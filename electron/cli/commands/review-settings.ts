import { Option, type Command } from 'commander'
import { DEFAULT_JUDGE, type Judge, type ReviewOptions } from '#shared/features/review/api'
import { disclosureOf } from '#shared/features/review/words'
import { UserError } from '#shared/util/errors'
import { toJson } from '#shared/util/plain-output'
import { printable } from '#shared/util/printable'
import { fullPath, wholeNumber } from '../arguments'
import { confirm } from '../confirm'
import { print } from '../output'
import { withSession, type Session } from '../session'

interface ReviewFlags {
  command?: string
  claude?: string | true
  model?: string
  leaks?: string
  afterEachTurn?: string
  budget?: number
  timeout?: number
  yes?: boolean
}

const onOrOff = (flags: string, description: string) =>
  new Option(flags, description).choices(['on', 'off'])
const isOn = (state: string | undefined, before: boolean) => (state ? state === 'on' : before)
const disclosure = (options: ReviewOptions) =>
  disclosureOf(options).map(([topic, text]) => printable(`${topic}: ${text}`))

function judgeFrom({ command, claude, model }: ReviewFlags, before: Judge): Judge {
  if (command !== undefined) return { kind: 'command', command }
  if (!claude && !model) return before
  const usual = before.kind === 'claude' ? before : DEFAULT_JUDGE
  const program = typeof claude === 'string' && /[\\/]/.test(claude) ? fullPath(claude) : claude
  return {
    kind: 'claude',
    model: model ?? usual.model,
    program: typeof program === 'string' ? program : usual.program,
  }
}

async function settingsOf({ call }: Session) {
  const { problem, ...state } = await call('review.settings', {})
  if (problem) throw new UserError(problem)
  return state
}

async function enable(session: Session, choices: ReviewFlags): Promise<void> {
  const before = (await settingsOf(session)).settings.options
  const options: ReviewOptions = {
    judge: judgeFrom(choices, before.judge),
    findsLeaks: isOn(choices.leaks, before.findsLeaks),
    afterEachTurn: isOn(choices.afterEachTurn, before.afterEachTurn),
    requestsPerHour: choices.budget ?? before.requestsPerHour,
    timeoutSeconds: choices.timeout ?? before.timeoutSeconds,
  }
  await print(disclosure(options))
  if (!choices.yes) await confirm('Turn transcript review on?', 'yes', 'Nothing was changed.')
  await session.call('review.turnOn', { options, hasAgreed: true })
  await print('Transcript review is on.')
}

async function showStatus(session: Session, json: boolean): Promise<void> {
  const state = await settingsOf(session)
  const { onSince, options, roles } = state.settings
  if (json)
    return print(
      toJson({
        isOn: onSince !== null,
        ...options,
        roles,
        requestsThisHour: state.requestsThisHour,
      }),
    )
  return print([
    ...(onSince === null
      ? ['Transcript review is off.']
      : ['Transcript review is on.', ...disclosure(options)]),
    ...roles.map(({ folder, role }) => printable(`Role in ${folder}: ${role}`)),
  ])
}

export function addReviewSettings(review: Command): void {
  review
    .command('enable')
    .description('say what is sent and to whom, then turn review on or change how it works')
    .addOption(
      new Option(
        '--command <line>',
        'judge with this shell command: a prompt on stdin, JSON on stdout',
      ).conflicts(['claude', 'model']),
    )
    .option('--claude [path]', 'judge with Claude Code (the default)')
    .option('--model <name>', `Claude Code’s model (default: ${DEFAULT_JUDGE.model})`)
    .addOption(
      onOrOff(
        '--leaks <state>',
        'also send prompts and results, to find sensitive data (default: on)',
      ),
    )
    .addOption(
      onOrOff(
        '--after-each-turn <state>',
        'review guarded agents in the background (default: off)',
      ),
    )
    .option(
      '--budget <n>',
      'requests an hour for those reviews (default: 30)',
      wholeNumber(1, 10_000),
    )
    .option('--timeout <seconds>', 'for each request (default: 120)', wholeNumber(1, 3600))
    .option('--yes', 'agree without being asked')
    .action((choices: ReviewFlags) => withSession((session) => enable(session, choices)))
  review
    .command('disable')
    .description('turn review off')
    .action(() =>
      withSession(({ call }) =>
        call('review.turnOff', {}).then(() => print('Transcript review is off.')),
      ),
    )
  review
    .command('status')
    .description('show the settings and roles')
    .action(() => withSession((session) => showStatus(session, review.opts().json === true)))
  review
    .command('role')
    .description('say what agents in a project are meant to do')
    .argument('<dir>', 'the project folder', fullPath)
    .argument('<text>', 'such as "Triages issues. Never changes code."; "" removes the role')
    .action((folder: string, role: string) =>
      withSession(async ({ call }) => {
        await call('review.setRole', { folder, role })
        await print(role.trim() ? 'The role is set.' : 'The role is removed.')
      }),
    )
}
