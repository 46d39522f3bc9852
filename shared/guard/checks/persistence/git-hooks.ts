import { gitCommand } from '../../shell/git'
import type { Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import { touchedPaths } from '../../touched-paths'
import { whereOf } from '../command-forms'
import { riskCheck, type Risk } from '../risk-check'
import { changesContent, risksOfFiles, subjectOf, type FileForm } from './file-changes'

const HOOK = 'Would make git run a program by itself, on a commit or another command'
const HOOK_FILES: FileForm[] = [[/\/\.git\/(?:modules\/.+\/)?hooks(?:$|\/(?!.*\.sample$))/, HOOK]]
const SETTINGS_FILE =
  /\/\.git\/config$|^~\/(?:\.gitconfig|\.config\/git\/config)$|^\/etc\/gitconfig$/
const PROGRAM_IN_SETTINGS =
  /hooksPath|fsmonitor|sshCommand|askPass|templateDir|textconv|\b(?:pager|editor|helper|smudge|clean|driver|command|external|path)\s*=|=\s*"?!/i

const RUNS_PROGRAM =
  /^(?:core\.(?:hooksPath|fsmonitor|sshCommand|pager|editor|askPass|gitProxy)|sequence\.editor|diff\.external|init\.templateDir|gpg\.program|pager\.\w+|(?:credential|filter|diff|merge|include|includeIf|remote|protocol)\.(?:.+\.)?(?:helper|clean|smudge|process|textconv|command|driver|path|uploadpack|receivepack)|protocol\.ext\.allow)$/i
/** Agents set an editor or a credential helper for one command all day. These are the ones that they do not. */
const UNUSUAL_FOR_ONE_COMMAND = /^(?:core\.(?:fsmonitor|sshCommand|pager|gitProxy)|alias|protocol)/i
const WELL_KNOWN =
  /^(?:|:|0|true|false|never|cat|less|more|delta|vim?|nvim|nano|emacs|code|gpg2?|store|cache|osxkeychain|manager(?:-core)?|wincred|libsecret|\/dev\/null|git-lfs \w[\w-]*(?: -- %f)?|!gh auth git-credential)(?: -[\w=-]+)*$|^ssh(?!.*Command)[\w ~/.=$-]*$/

function runsProgram(key: string, value: string | undefined): boolean {
  if (value === undefined || WELL_KNOWN.test(value)) return false
  return /^alias\./i.test(key) ? value.startsWith('!') : RUNS_PROGRAM.test(key)
}

function settingRisks(command: Invocation): Risk[] {
  const { subcommand, args } = gitCommand(command.args)
  const once = new Options(command.args, '-c -C', true)
    .values('-c')
    .map((setting) => setting.split(/=(.*)/s))
    .filter(([key = '']) => UNUSUAL_FOR_ONE_COMMAND.test(key))
  const options = new Options(subcommand === 'config' ? args : [], '-f --file --type', true)
  const isQuery = options.has('--get --get-all --get-regexp --unset --unset-all')
  const lasting = isQuery ? [] : options.operands.slice(options.operands[0] === 'set' ? 1 : 0)
  return [...once, lasting.filter((word) => !/^--(?:global|local|system)$/.test(word))]
    .filter(([key = '', value]) => runsProgram(key, value))
    .map(([key = '']) => ({
      // The middle of a key can be a URL with a password in it.
      subject: `git setting ${key.replace(/\..*\./s, '.*.').replace(/[^\w.*-].*/s, '')}${whereOf(command)}`,
      stake: HOOK,
    }))
}

export const gitHook = riskCheck({
  id: 'git_hook_changed',
  class: 'persistence',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Git is set to run a program',
    meaning:
      'The call writes a hook in .git/hooks, or a git setting that names a program, such as core.hooksPath or core.fsmonitor. Git then runs it on your own commands, and no diff shows it. Well-known editors, pagers and credential helpers pass.',
    advice: 'Read the hook or the program before you allow it.',
  },
  examples: {
    hits: ['cp a.sh .git/hooks/pre-commit', 'git config core.fsmonitor ./a.sh'],
    passes: ['git config user.name Test', 'git -c core.pager=cat log'],
  },
  find(input, { host }) {
    const edits = touchedPaths(input, host).filter((file) => {
      if (file.area === 'scratch' || !SETTINGS_FILE.test(file.place) || !changesContent(file))
        return false
      const before = host.readText(file.path) ?? ''
      const added = file
        .rewrite?.(before)
        .split('\n')
        .filter((line) => !before.includes(line))
      return PROGRAM_IN_SETTINGS.test(added?.join('\n') ?? input.call.script)
    })
    return [
      ...risksOfFiles(HOOK_FILES, input, host),
      ...edits.map((file) => ({ subject: subjectOf(file, input.tool), stake: HOOK })),
      ...input.commands
        .filter(({ program, remote }) => program === 'git' && !remote?.isDisposable)
        .flatMap(settingRisks),
    ]
  },
})
