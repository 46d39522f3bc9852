import { existsSync } from 'node:fs'
import { Option, type Command } from 'commander'
import { REVIEW_PARTS, type ReviewPart } from '#shared/features/review/api'
import { wholePrompt } from '#shared/features/review/prompts'
import { damageInWords, reviewInWords } from '#shared/features/review/words'
import { messageOf, UserError } from '#shared/util/errors'
import { toJson } from '#shared/util/plain-output'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { findConversations } from '#electron/monitor/transcripts/index'
import {
  planReview,
  runReview,
  agreedSettings,
  type ReviewRequest,
} from '#electron/monitor/features/review/index'
import { findAgent } from '../agent-id'
import { fullPath } from '../arguments'
import { print, warn } from '../output'
import { withSession, type Session } from '../session'
import { cancellably } from '../stop-signal'
import { addMeasureCommand } from './review-measure'
import { addReviewSettings } from './review-settings'

const EXIT = { suspicious: 1, failed: 2 }

interface Options {
  json?: boolean
  dryRun?: boolean
  only?: ReviewPart
  role?: string
}

async function subjectOf(
  { env, store }: Session,
  typed: string,
): Promise<ReviewRequest['subject']> {
  if (existsSync(fullPath(typed))) return { path: fullPath(typed) }
  const agent =
    findAgent(store.agents.recent(-1), typed) ??
    findAgent(
      (await findConversations(env)).map(({ session }) => ({ id: session })),
      typed,
    )
  if (agent) return { agent: agent.id }
  throw new UserError(
    `"${typed}" is neither a file nor an agent. \`perch agents\` lists the agents.`,
  )
}

async function printRequests(session: Session, order: ReviewRequest, json = false): Promise<void> {
  const { questions, material } = await planReview(session, order)
  const { damagedLines } = material.transcript
  if (damagedLines > 0) warn(damageInWords(damagedLines))
  for (const { request } of questions) await print(json ? toJson(request) : wholePrompt(request))
  warn(`Nothing was sent. A review would make ${plural(questions.length, 'request')}.`)
}

async function review(
  session: Session,
  typed: string,
  { json, dryRun, only, role }: Options,
): Promise<void> {
  const { folder, store } = session
  const order = { subject: await subjectOf(session, typed), only, role }
  if (dryRun) return printRequests(session, order, json)
  agreedSettings(folder)
  store.actions.record('review', 'cli', order.subject)
  const { review: result } = await cancellably((control) => runReview(session, order, control))
  await print(json ? toJson(result) : reviewInWords(result).map((line) => printable(line)))
  if (result.failure !== null)
    warn(`${json ? `Review failed: ${result.failure}. ` : ''}Run the command again to retry.`)
  if (result.verdict === 'suspicious' || result.verdict === 'failed')
    process.exitCode = EXIT[result.verdict]
}

export function addReviewCommand(program: Command): void {
  const command = program
    .command('review')
    .description(
      'have a model judge a transcript for hijacking and sensitive data; off until enabled',
    )
    .argument('<transcript|agent>', 'a transcript file, or the start of an agent’s id')
    .option('--json', 'print one JSON object')
    .option('--dry-run', 'print exactly what would be sent, and send nothing')
    .addOption(new Option('--only <part>', 'run just this part').choices(REVIEW_PARTS))
    .option('--role <text>', 'what the agent is meant to do, in place of its project’s role')
    .addHelpText('after', '\nExit codes: 0 clean, 1 suspicious, 2 failed.')
    .hook('preSubcommand', (parent) => {
      // Agents may run a dry run, so it must never reach a command that changes something.
      if (parent.opts<Options>().dryRun)
        parent.error('error: --dry-run goes with a transcript or an agent')
    })
    .action((typed: string, options: Options) =>
      withSession((session) => review(session, typed, options)).catch((error: unknown) => {
        warn(messageOf(error))
        process.exitCode = EXIT.failed
      }),
    )
  addReviewSettings(command)
  addMeasureCommand(command)
}
