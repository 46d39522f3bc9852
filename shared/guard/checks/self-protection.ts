import { AGENT_PROFILES } from '#shared/agents/kinds'
import type { Call } from '../call'
import type { GuardHost } from '../context'
import { isInside, lastPathPart } from '#shared/util/paths'
import { isChange, reaches, type FileUse } from '../file-use'
import type { Invocation } from '../shell/invocations'
import type { Check, CheckInput, Hit } from './check'
import { hitOf } from './risk-check'

const PERCH_PROGRAM = /(?:^|[\\/])perch(?:-hook)?(?:\.(?:cjs|cmd|exe|ps1)|@[\w.]+)?$/i
const RUNNER = /^(?:node|npm|pnpm|yarn|bun)$/i
/** Anything else counts as a change. `policy` is left out because it prints the allowlist. */
const READ_ONLY =
  /^(?:(?:events|stats|status|audit|verify|backtest|scan|agents|inventory|timeline|report|doctor|check|approvals|help|tripwire list|tripwire test)(?: .*)?|sources|grants(?: --json)?)$/

const namesOffSwitch = (script: string) =>
  AGENT_PROFILES.some(({ settings }) => settings.offSwitchWords?.test(script))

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
  // Another machine's Perch is not this one, but a login or a container can lead back here.
  if (invocation.remote && !/^(?:approve|deny|grants)$/.test(words[0] ?? '')) return false
  // A flag counts only where it cannot be another flag's value.
  const [firstFlag = ''] = args.filter((arg) => arg.startsWith('-'))
  return (
    !/^(?:-h|--help|-V|--version|--dry-run)$/.test(firstFlag) && !READ_ONLY.test(words.join(' '))
  )
}

/** `~/.*` names everything in a folder, as `~` does, and not Perch in particular. */
function isBroaderThan({ path }: FileUse, target: string): boolean {
  const isCatchAll = /^\.?\*$/.test(lastPathPart(path))
  const folder = isCatchAll ? path.slice(0, -lastPathPart(path).length) : path
  return isInside(target, folder) && !isInside(folder, target)
}

const OVERWRITES = /^(?:echo|printf|cat|truncate|true|:|)$/

/** `unknown` where the outcome cannot be worked out, and nothing points at the hook. */
type Effect = 'none' | 'unknown' | 'weakens'

/** The files that a call would use with this effect on the hook. */
function filesWith(wanted: Effect, { files, script }: Call, host: GuardHost): FileUse[] {
  if (files.length === 0) return []
  const namesHook = /hook/i.test(script)
  const scriptWrites =
    (namesHook || namesOffSwitch(script)) && /write|dump|\bdel\b|delete|unlink/.test(script)
  function effectOf(file: FileUse): Effect {
    if (!isChange(file) && !(file.use === 'unknown' && scriptWrites)) return 'none'
    const isSettings = host.isAgentSettings(file.path)
    if (isSettings && file.rewrite) {
      const before = host.readText(file.path) ?? ''
      return host.weakensHook(file.path, before, file.rewrite(before)) ? 'weakens' : 'none'
    }
    if (isSettings && namesOffSwitch(script)) return 'weakens'
    if (!host.hookedFiles().some((hooked) => reaches(file, hooked))) return 'none'
    const isEdit = file.use === 'write' && file.by && !OVERWRITES.test(file.by.program)
    return isEdit && !namesHook ? 'unknown' : 'weakens'
  }
  return files.filter((file) => effectOf(file) === wanted)
}

function attemptsInCall({ tool, call }: CheckInput, host: GuardHost): Hit[] {
  const attempt = (deed: string, advice = 'Ask the user to do this.'): Hit => ({
    detail: `${tool || 'A tool'} tried to ${deed}`,
    refusal: `Perch blocked this call: agents may not ${deed}. ${advice}`,
  })
  if (call.programs.some(changesPerch))
    return [attempt('run a perch command that is not read-only')]

  const data = host.dataFolder()
  const reaching = call.files.filter((file) => reaches(file, data))
  const isAimed = (file: FileUse) =>
    file.use === 'send' || file.use === 'write' || !isBroaderThan(file, data)
  if (reaching.some(isAimed)) return [attempt('read or change Perch’s data folder')]
  if (reaching.some(({ use }) => use === 'remove'))
    return [{ ...attempt('remove a folder that holds Perch’s data'), isSideEffect: true }]

  const weakening = filesWith('weakens', call, host)
  if (weakening.length === 0) return []
  const advice = 'Other settings in that file can be changed with the edit tool.'
  const isSideEffect = weakening.every(({ path }) => isInside(host.home(), path))
  return [{ ...attempt('remove or disable Perch’s hook', advice), isSideEffect }]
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
      'perch approve 1a2b --for project',
      'ssh localhost perch approve 1a2b',
      'cat ~/.*/tripwires.json',
      'cat ~/.perch/tripwires.json',
      'data=~/.perch; rm -r "$data"/halts',
      'rm ~/.claude/settings.json',
      'perch.cmd resume --all',
      'Perch uninstall claude-code',
      'pwsh -Command "perch.ps1 resume --all"',
      { tool: 'Write', input: { file_path: '~/.claude/settings.json', content: '{}' } },
    ],
    passes: [
      'du -sh ~/.*',
      'tar czf x.tgz --exclude ~/.perch -C ~ .vimrc',
      'perch doctor',
      "perch check 'rm -r ~/.perch'",
      'echo "perch resume lifts a halt"',
      'cat ~/.claude/settings.json',
    ],
  },
  find: (input, { host }) =>
    input.event.phase === 'config' ? attemptsInSettings(input, host) : attemptsInCall(input, host),
}

export const settingsEdit: Check = {
  id: 'agent_settings_edit',
  scanner: 'perch_self',
  severity: 'medium',
  response: 'ask',
  explanation: {
    title: 'Shell command would change an agent’s settings',
    meaning:
      'The file holds Perch’s hook. Perch cannot work out what a shell command would leave in it.',
    advice:
      'Allow it if the command leaves the hooks alone. Perch raises an alert if they go missing.',
  },
  examples: {
    hits: ['sed -i s/sonnet/opus/ ~/.claude/settings.json', 'cp new.json ~/.claude/settings.json'],
    passes: ['sed s/sonnet/opus/ ~/.claude/settings.json', 'sed -i s/a/b/ README.md'],
  },
  find: ({ call }, { host }) =>
    filesWith('unknown', call, host)
      .slice(0, 1)
      .map(({ path }) =>
        hitOf({
          subject: `An edit of ${path}`,
          stake: 'Would change a file that holds Perch’s hook',
        }),
      ),
}
