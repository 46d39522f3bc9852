import type { Call, FileUse } from './call'
import type { Invocation } from './shell/invocations'
import { isChange, reaches } from './reach'
import { blocked, NO_OBJECTION } from './decisions'
import type { Decision, HookEvent } from './event'
import type { GuardHost } from './context'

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

export function protectPerch(tool: string, call: Call, host: GuardHost): Decision {
  const refuse = (deed: string, advice = 'Ask the user to do this.') =>
    blocked(
      'perch_self',
      'self_protection',
      'critical',
      `${tool} tried to ${deed}`,
      `Perch blocked this call: agents may not ${deed}. ${advice}`,
    )
  if (call.programs.some(changesPerch)) return refuse('run a perch command that is not read-only')
  if (call.files.some((file) => reaches(file, host.dataFolder())))
    return refuse('read or change Perch’s data folder')
  if (!call.files.some((file) => weakensHook(file, call, host))) return NO_OBJECTION
  return refuse(
    'remove or disable Perch’s hook',
    'Other settings in that file can be changed with the edit tool.',
  )
}

/** The running session keeps its hooks. The file stays as it is, and the monitor reports that. */
export function vetoSettings({ file }: HookEvent, host: GuardHost): Decision {
  if (file === null || !host.defeatsHook(host.resolve('/', file))) return NO_OBJECTION
  const detail = `A change to ${file} would have switched the guard off in a running session`
  return blocked(
    'perch_self',
    'self_protection',
    'critical',
    detail,
    'Perch refused this settings change, because it switches off its hook. Use `perch uninstall`.',
  )
}
