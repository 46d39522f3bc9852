import { spawn } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { ReviewOptions } from '#shared/features/review/api'
import { parseAnswer } from '#shared/features/review/answers'
import { wholePrompt, type JudgeRequest } from '#shared/features/review/prompts'
import { codeOf, describeFileError, UserError } from '#shared/util/errors'
import { fieldAt } from '#shared/util/records'
import { ignoreErrors, logError } from '#electron/platform/errors'
import { homeFolder, type Environment } from '#electron/platform/places'
import { killGroup, ownGroup } from '#electron/platform/kill'
import { withUsualPath } from '#electron/platform/platform'
import { directCommand } from '#electron/platform/find-program'

/** A judge works in an empty folder of this name, by which its own session is known too. */
export const JUDGE_FOLDER = 'perch-judge-'
const MAX_OUTPUT = 4 * 1024 * 1024
const COMMAND_NOT_FOUND = 127

/** `said` is the judge's own text, which is not safe to keep as it is. */
export class JudgeFailure extends UserError {
  constructor(
    message: string,
    readonly said = '',
  ) {
    super(message)
  }
}

interface ProcessExit {
  status: number | string
  stdout: string
  stderr: string
}

function claudeArguments(model: string, { instructions, schema }: JudgeRequest): string[] {
  // prettier-ignore
  return [
    '-p', '--safe-mode', '--tools', '', '--strict-mcp-config', '--disable-slash-commands',
    '--no-session-persistence', '--permission-mode', 'default', '--model', model, '--max-turns', '3',
    '--system-prompt', instructions, '--output-format', 'json', '--json-schema', JSON.stringify(schema),
  ]
}

/** The user's own, for the login, without what is Perch's or a calling agent's. */
function judgeEnvironment(env: Environment): Environment {
  const kept = Object.entries(env).filter(
    ([name]) => !/^(?:ELECTRON_|FULLSEND_|CLAUDECODE$|CLAUDE_PID$|CLAUDE_PROJECT_DIR$)/.test(name),
  )
  return {
    ...withUsualPath(Object.fromEntries(kept), homeFolder(env)),
    CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  }
}

function run(
  { judge, timeoutSeconds }: ReviewOptions,
  request: JudgeRequest,
  env: Environment,
  cwd: string,
  signal: AbortSignal,
): Promise<ProcessExit> {
  // In a group of its own, so that a time-out ends whatever it has started.
  const options = { cwd, env: judgeEnvironment(env), ...ownGroup() }
  const child =
    judge.kind === 'claude'
      ? spawn(
          ...directCommand(judge.program, claudeArguments(judge.model, request), options.env),
          options,
        )
      : spawn(judge.command, { ...options, shell: true })
  return new Promise((resolve, reject) => {
    const output = { stdout: '', stderr: '' }
    const cancel = () => giveUp('it was cancelled')
    const timer = setTimeout(
      () => giveUp(`the judge timed out after ${timeoutSeconds} s`),
      timeoutSeconds * 1000,
    )
    function tidy(): void {
      clearTimeout(timer)
      signal.removeEventListener('abort', cancel)
    }
    function giveUp(cause: string): void {
      const { pid } = child
      if (pid) ignoreErrors(() => killGroup(pid))
      child.stdout.destroy()
      child.stderr.destroy()
      tidy()
      reject(new JudgeFailure(cause))
    }
    signal.addEventListener('abort', cancel)
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (chunk: string) => {
        output[name] =
          name === 'stderr' ? (output[name] + chunk).slice(-2000) : output[name] + chunk
        if (output[name].length > MAX_OUTPUT) giveUp('the judge printed more than 4 MB')
      })
    }
    child.on('error', (error) => {
      const isMissing = codeOf(error) === 'ENOENT' && judge.kind === 'claude'
      giveUp(
        isMissing
          ? `Claude Code was not found as \`${judge.program}\`. Install it, or give its path`
          : `the judge could not be started: ${describeFileError(error)}`,
      )
    })
    child.on('close', (code, by) => {
      tidy()
      resolve({ status: code ?? by ?? 1, ...output })
    })
    // A judge that leaves without reading says why by its exit.
    child.stdin
      .on('error', () => {})
      .end(judge.kind === 'claude' ? request.text : wholePrompt(request))
  })
}

function failureOf({ status, stderr }: ProcessExit): JudgeFailure {
  const cause =
    status === COMMAND_NOT_FOUND
      ? 'the judge’s command was not found'
      : `the judge ended with ${typeof status === 'number' ? 'exit code ' : ''}${status}`
  return new JudgeFailure(cause, stderr.trim().split('\n').at(-1))
}

/** Claude Code reports success even when the model only answered in text. */
function claudeAnswer(exit: ProcessExit): unknown {
  const report = ignoreErrors((): unknown => JSON.parse(exit.stdout))
  const result: unknown = Array.isArray(report) ? report.at(-1) : report
  if (fieldAt(result, 'is_error') === true) {
    const said = fieldAt(result, 'result')
    throw typeof said === 'string' && said
      ? new JudgeFailure('Claude Code reported an error', said)
      : new JudgeFailure('the judge gave no valid answer in three tries')
  }
  if (exit.status !== 0) throw failureOf(exit)
  const answer = fieldAt(result, 'structured_output')
  if (answer === undefined) throw new JudgeFailure('the judge gave no verdict')
  return answer
}

/** The judge's answer, parsed but not checked. Perch opens no connection: the judge's own process does. */
export async function askJudge(
  options: ReviewOptions,
  request: JudgeRequest,
  env: Environment,
  signal: AbortSignal,
): Promise<unknown> {
  const cwd = await mkdtemp(join(env.TMPDIR || tmpdir(), JUDGE_FOLDER))
  try {
    signal.throwIfAborted()
    const exit = await run(options, request, env, cwd, signal)
    if (options.judge.kind === 'claude') return claudeAnswer(exit)
    if (exit.status !== 0) throw failureOf(exit)
    return parseAnswer(exit.stdout)
  } finally {
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) =>
      logError('remove the judge’s folder', error),
    )
  }
}
