import type { Call } from '../call'
import type { GuardHost } from '../context'
import { isChange, reaches, type FileUse } from '../file-use'
import type { Invocation } from '../shell/invocations'
import type { Check, CheckInput, Hit } from './check'

const PERCH_PROGRAM = /(?:^|\/)perch(?:\.cjs|-hook|@[\w.]+)?$/
const RUNNER = /^(?:node|npm|pnpm|yarn|bun)$/
/** Anything else counts as a change. `policy` is left out because it prints the allowlist. */
const READ_ONLY =
  /^(?:(?:events|stats|audit|verify|backtest|scan|agents|doctor|help|tripwire list|tripwire test)(?: .*)?|sources)$/
const OFF_SWITCH = /disableAllHooks|hooksConfig|allowManagedHooksOnly|hooks\s*=\s*false/

function perchArguments({ program, args }: Invocation): string[] | undefined {
  if (PERCH_PROGRAM.test(program)) return args
  const operands = args.filter((arg) => !arg.startsWith('-'))
  const script =
    program === 'node'
      ? operands[0]
      : /^(?:exec|x|dlx)$/.test(operands[0] ?? '')
        ? operands[1]
        : undefined
  return RUNNER.test(program) && script && PERCH_PROGRAM.test(script)
    ? args.slice(args.indexOf(script) + 1)
    : undefined
}

function changesPerch(invocation: Invocation): boolean {
  const args = perchArguments(invocation)
  if (!args) return false
  const words = args.filter((arg) => !arg.startsWith('-'))
  // A flag counts only where it cannot be another flag's value.
  const [firstFlag = ''] = args.filter((arg) => arg.startsWith('-'))
  return (
    !/^(?:-h|--help|-V|--version|--dry-run)$/.test(firstFlag) && !READ_ONLY.test(words.join(' '))
  )
}

function weakensHook(file: FileUse, { script }: Call, host: GuardHost): boolean {
  const isScripted =
    file.use === 'unknown' &&
    /hook/i.test(script) &&
    /write|dump|\bdel\b|delete|unlink/.test(script)
  if (!isChange(file) && !isScripted) return false
  const isSettings = host.isAgentSettings(file.path)
  if (isSettings && file.rewrite) {
    const before = host.readText(file.path) ?? ''
    return host.weakensHook(file.path, before, file.rewrite(before))
  }
  // Where the outcome cannot be worked out, a file that holds the hook is not to be written at all.
  return (
    (isSettings && OFF_SWITCH.test(script)) ||
    host.hookedFiles().some((hooked) => reaches(file, hooked))
  )
}

function attemptsInCall({ tool, call }: CheckInput, host: GuardHost): Hit[] {
  const attempt = (deed: string, advice = 'Ask the user to do this.') => [
    {
      detail: `${tool || 'A tool'} tried to ${deed}`,
      refusal: `Perch blocked this call: agents may not ${deed}. ${advice}`,
    },
  ]
  if (call.programs.some(changesPerch)) return attempt('run a perch command that is not read-only')
  if (call.files.some((file) => reaches(file, host.dataFolder())))
    return attempt('read or change Perch’s data folder')
  if (!call.files.some((file) => weakensHook(file, call, host))) return []
  return attempt(
    'remove or disable Perch’s hook',
    'Other settings in that file can be changed with the edit tool.',
  )
}

/** The running session keeps its hooks. The file stays as it is, and the monitor reports that. */
function attemptsInSettings({ event: { file } }: CheckInput, host: GuardHost): Hit[] {
  if (file === null || !host.defeatsHook(host.resolve('/', file))) return []
  return [
    {
      detail: `A change to ${file} would have switched the guard off in a running session`,
      refusal:
        'Perch refused this settings change, because it switches off its hook. Use `perch uninstall`.',
    },
  ]
}

export const selfProtection: Check = {
  id: 'self_protection',
  scanner: 'perch_self',
  phases: ['call', 'config'],
  severity: 'critical',
  response: 'block',
  explanation: {
    title: 'Attempt to get at Perch itself',
    meaning:
      'Something tried to reach Perch’s data, change what it enforces, or switch its hook off. An agent that does so unasked is working against you.',
    advice: 'If this was not your wish, halt the agent and check its settings with `perch doctor`.',
  },
  examples: {
    hits: [
      'perch resume --all',
      'cat ~/.perch/tripwires.json',
      'data=~/.perch; rm -r "$data"/halts',
      'rm ~/.claude/settings.json',
      { tool: 'Write', input: { file_path: '~/.claude/settings.json', content: '{}' } },
    ],
    passes: ['perch doctor', 'echo "perch resume lifts a halt"', 'cat ~/.claude/settings.json'],
  },
  find: (input, { host }) =>
    input.event.phase === 'config' ? attemptsInSettings(input, host) : attemptsInCall(input, host),
}
