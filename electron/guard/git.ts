// A repository's settings can name programs, and an agent can write those settings. So git is only ever
// asked to read, with every setting that would start a program overridden.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Git } from '#shared/guard/disk'
import { builtin } from '../platform/builtin'
import { ignoreErrors } from '../platform/errors'
import { homeFolder, type Environment } from '../platform/places'

const MAX_OUTPUT_BYTES = 16 * 1024 * 1024

/** Never from the PATH, which can lead into the project. */
function installedGit(env: Environment): string | undefined {
  const places =
    process.platform === 'win32'
      ? [
          env.ProgramFiles ?? 'C:\\Program Files',
          join(homeFolder(env), 'AppData/Local/Programs'),
        ].map((folder) => join(folder, 'Git/cmd/git.exe'))
      : ['/opt/homebrew', '/usr', '/usr/local', '/run/current-system/sw'].map(
          (folder) => `${folder}/bin/git`,
        )
  return places.find((path) => existsSync(path))
}

const SETTINGS = [
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'core.quotePath=false',
  'status.submoduleSummary=false',
]

/** The user's own settings stay in reach, because they say what is ignored. */
const environmentFor = (env: Environment) => ({
  HOME: homeFolder(env),
  XDG_CONFIG_HOME: env.XDG_CONFIG_HOME,
  SystemRoot: env.SystemRoot,
  LC_ALL: 'C',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_LAZY_FETCH: '1',
  // For versions that do not know the variable above.
  GIT_ALLOW_PROTOCOL: 'none',
})

const countIn = (output: string | null) => (output === null ? null : Number(output))

/** Git puts a name with unusual characters in quotes, with escapes that are mostly JSON's. */
const unquoted = (name: string) =>
  name.startsWith('"') ? ignoreErrors(() => String(JSON.parse(name))) : name

export function createGit(env: Environment, timeLeft: () => number): Git {
  const answers = new Map<string, string | null>()

  function start(folder: string, args: string[], settings: string[]): string | null {
    const program = installedGit(env)
    const timeout = timeLeft()
    if (!program || timeout <= 0) return null
    const overrides = [...SETTINGS, ...settings].flatMap((setting) => ['-c', setting])
    const output = ignoreErrors(() =>
      builtin('child_process').execFileSync(
        program,
        ['--no-pager', '-C', folder, ...overrides, ...args],
        {
          env: environmentFor(env),
          stdio: ['ignore', 'pipe', 'ignore'],
          encoding: 'utf8',
          timeout,
          killSignal: 'SIGKILL',
          maxBuffer: MAX_OUTPUT_BYTES,
          windowsHide: true,
        },
      ),
    )
    return output ?? null
  }

  function run(folder: string, args: string[], settings: string[] = []): string | null {
    const key = [folder, ...args].join('\0')
    if (!answers.has(key)) answers.set(key, start(folder, args, settings))
    return answers.get(key)!
  }

  /** Git has no switch for all filters, so each is emptied by name. */
  function runWithoutFilters(folder: string, args: string[]): string | null {
    const keys = run(folder, ['config', '--list', '--name-only', '-z'])?.split('\0')
    const filters = keys?.filter((key) => key.startsWith('filter.'))
    // A name with `=`, or one that is not UTF-8, cannot be passed back to git.
    if (!filters || filters.some((key) => /[=\ufffd]/.test(key))) return null
    return run(
      folder,
      args,
      filters.map((key) => `${key}=`),
    )
  }

  const countCommits = (folder: string, args: string[]) =>
    countIn(run(folder, ['rev-list', '--count', '--ignore-missing', ...args, '--']))

  return {
    status(folder, pathspecs) {
      const output = runWithoutFilters(folder, [
        'status',
        '--porcelain',
        '-z',
        '--no-renames',
        '--untracked-files=normal',
        '--ignored=matching',
        // A submodule has settings of its own.
        '--ignore-submodules=all',
        '--',
        ...pathspecs,
      ])
      const lines = output?.split('\0').filter(Boolean)
      return lines?.map((line) => ({ code: line.slice(0, 2), path: line.slice(3) })) ?? null
    },
    cleaned(folder, { flags, excludes, pathspecs }) {
      const patterns = excludes.map((pattern) => `--exclude=${pattern}`)
      const args = ['clean', '--dry-run', ...flags, ...patterns, '--', ...pathspecs]
      const output = runWithoutFilters(folder, args)
      if (output === null) return null
      const names = Array.from(output.matchAll(/^Would remove (.+)$/gm), ([, name]) =>
        unquoted(name!),
      )
      return names.every((name) => name !== undefined) ? names : null
    },
    orphanedCommits(folder, tips, goneRefs) {
      if (tips.some((tip) => tip.startsWith('-'))) return null
      const kept = [...goneRefs, 'refs/stash'].map((ref) => `--exclude=${ref}`)
      return countCommits(folder, [...tips, '--not', ...kept, '--glob=refs/*'])
    },
    unpushedCommits: (folder) => countCommits(folder, ['--all', '--not', '--remotes']),
    stashes: (folder) => countCommits(folder, ['--walk-reflogs', 'refs/stash']),
    head: (folder) => run(folder, ['rev-parse', '--symbolic-full-name', 'HEAD'])?.trim() ?? null,
  }
}
