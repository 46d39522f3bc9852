import { statSync } from 'node:fs'
import { Option, type Command } from 'commander'
import { AGENTS } from '#shared/agents/kinds'
import type { TrialResult } from '#shared/features/policy/api'
import { checkSize, SetAside } from '#shared/guard/large-results'
import { PRESETS, type Preset } from '#shared/guard/risk-policy'
import { quoteWords } from '#shared/guard/shell/words'
import { UserError } from '#shared/util/errors'
import { toJson } from '#shared/util/plain-output'
import { printable } from '#shared/util/printable'
import { readEvent } from '#electron/guard/read-event'
import { causeOf, EVENT_TOO_LARGE, MAX_EVENT, parsePayload } from '#electron/guard/stdio'
import { Trial } from '#electron/guard/trial'
import { ignoreErrors } from '#electron/platform/errors'
import { streamText } from '#electron/platform/text-stream'
import { fullPath } from '../arguments'
import { EXIT, print, warn } from '../output'

interface Options {
  cwd?: string
  json?: boolean
  events?: boolean
  preset?: Preset
}

const VERDICT_WORDS: Record<TrialResult['verdict'], string> = {
  pass: 'It would run, and no rule applies.',
  flag: 'It would run, and Perch would note it.',
  ask: 'It would wait for your approval.',
  block: 'It would be refused.',
}

function inWords({ verdict, findings, halts }: TrialResult): string[] {
  return [
    `${verdict}: ${VERDICT_WORDS[verdict]}${halts ? ' The agent would be halted.' : ''}`,
    ...findings.flatMap(({ rule, title, detail, response, why }) => [
      '',
      `${title} (${rule})`,
      `  ${detail}`,
      `  Response: ${response}. Why: ${why}.`,
    ]),
  ].map((line) => printable(line))
}

/** The guard refuses a call that it cannot read, so a bad line counts as blocked. */
function judgeLine(trial: Trial, line: string, cwd: string): TrialResult & { error?: string } {
  try {
    if (Buffer.byteLength(line) > MAX_EVENT) throw new UserError(EVENT_TOO_LARGE)
    const payload = { cwd, ...parsePayload(line) }
    const whole = readEvent('claude-code', payload, undefined, process.env)
    const event = new SetAside().takeFrom(whole, AGENTS['claude-code'].hook)
    checkSize(event, line.length)
    return trial.event(event)
  } catch (error) {
    const blank = { findings: [], reason: null, halts: false, problems: [] }
    return { verdict: 'block', rules: ['guard_error'], ...blank, error: causeOf(error) }
  }
}

/** Node's readline also ends a line at characters that JSON text may hold, and keeps a line of any length. */
async function* inputLines(): AsyncGenerator<string> {
  let line = ''
  for await (const text of streamText(process.stdin)) {
    const [first = '', ...others] = text.split('\n')
    if (line.length <= MAX_EVENT) line += first
    for (const next of others) {
      yield line
      line = next
    }
  }
  yield line
}

async function checkEvents(trial: Trial, cwd: string, json = false): Promise<void> {
  for await (const line of inputLines()) {
    if (line.trim() === '') continue
    const result = judgeLine(trial, line, cwd)
    const words = [result.verdict, ...result.rules, ...(result.error ? [`(${result.error})`] : [])]
    await print(json ? toJson(result) : printable(words.join(' ')))
  }
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('say what the guard would do with a shell command, without running or storing it')
    .argument('[command...]', 'the command line, in quotes or after --')
    .option('--cwd <dir>', 'judge it as if it ran in this folder', fullPath)
    .addOption(
      new Option('--preset <name>', 'under this preset, in place of your responses').choices(
        PRESETS,
      ),
    )
    .option('--events', 'judge Claude Code hook events from stdin, one a line')
    .option('--json', 'print one JSON object for each')
    .action(async (words: string[], options: Options, command: Command) => {
      const { cwd = process.cwd(), json, events = false, preset } = options
      const line = words.length > 1 ? quoteWords(words) : (words[0] ?? '')
      if (events === (line.trim() !== ''))
        command.error('error: give either a command or --events', { exitCode: EXIT.usage })
      if (!ignoreErrors(() => statSync(cwd).isDirectory()))
        throw new UserError(`${cwd} is not a folder.`)
      const trial = new Trial(process.env, preset)
      if (events) return checkEvents(trial, cwd, json)
      const result = trial.command(line, cwd)
      if (!json) result.problems.forEach(warn)
      return print(json ? toJson(result) : inWords(result))
    })
}
