// Reads from its words alone what a git command would throw away.
import type { CleanRequest } from '../../disk'
import type { GitCommand } from '../../shell/git'
import { Options } from '../../shell/options'

export type Discard =
  /** `unstaged` spares what has been added. `movesTo` is where the current branch would point afterwards. */
  | { of: 'changes'; scope: 'all' | 'unstaged' | 'staged'; pathspecs: string[]; movesTo?: string }
  | { of: 'untracked'; request: CleanRequest }
  | { of: 'refs'; refs: string[] }
  | { of: 'stashes'; isAll: boolean }
  | { of: 'checkouts'; folders: string[] }
  /** Nothing on the disk would change the answer. */
  | { of: 'history'; stake: string }

export type GitForm = Discard & {
  /** For a subject: "reset --hard". */
  action: string
  /** Without a match among the changes, the command may only be switching branches. */
  isAmbiguous?: boolean
}

type Reader = (args: string[]) => GitForm | null

const changes = (action: string, scope: 'all' | 'unstaged' | 'staged', pathspecs: string[] = []) =>
  ({ of: 'changes', action, scope, pathspecs }) as const
const history = (action: string, stake: string) => ({ of: 'history', action, stake }) as const

const RESOLVES_OR_ASKS = '--ours --theirs -m --merge --conflict -p --patch'
const NO_WAY_BACK = 'Would remove git’s means of bringing back lost commits'
const REWRITES = 'Would rewrite the repository’s history'

const checkout: Reader = (args) => {
  const options = new Options(args, '-b -B --orphan --pathspec-from-file')
  const { operands, separator } = options
  if (options.has(RESOLVES_OR_ASKS)) return null
  if (separator !== -1 && separator < operands.length)
    return changes('checkout', separator === 0 ? 'unstaged' : 'all', operands.slice(separator))
  if (options.has('-f --force')) return changes('checkout --force', 'all')
  if (options.has('--pathspec-from-file')) return changes('checkout', 'all')
  if (operands.length === 0 || options.has('-b -B --orphan -t --track --detach')) return null
  const isAmbiguous = !operands.includes('.')
  // The first of several may be a commit, which as a path matches nothing.
  return { ...changes('checkout', operands.length > 1 ? 'all' : 'unstaged', operands), isAmbiguous }
}

const READERS: Record<string, Reader> = {
  checkout,
  reset(args) {
    const options = new Options(args)
    if (options.has('--hard --har --ha'))
      return { ...changes('reset --hard', 'all'), movesTo: options.operands[0] }
    return options.has('--merge') ? changes('reset --merge', 'staged') : null
  },
  switch: (args) =>
    new Options(args, '-c -C').has('-f --force --discard-changes')
      ? changes('switch --discard-changes', 'all')
      : null,
  restore(args) {
    const options = new Options(args, '-s --source --pathspec-from-file')
    const isStaged = options.has('-S --staged')
    if (options.has(RESOLVES_OR_ASKS) || (isStaged && !options.has('-W --worktree'))) return null
    return changes('restore', isStaged ? 'all' : 'unstaged', options.operands)
  },
  rm(args) {
    const options = new Options(args)
    return options.has('-f --force') && !options.has('--cached -n')
      ? changes('rm --force', 'all', options.operands)
      : null
  },
  'read-tree': (args) =>
    args.includes('--reset') && args.includes('-u') ? changes('read-tree --reset', 'all') : null,
  'checkout-index'(args) {
    const options = new Options(args, '--prefix')
    return options.has('-f --force') && !options.has('--prefix')
      ? changes('checkout-index --force', 'unstaged', options.operands)
      : null
  },
  clean(args) {
    const options = new Options(args, '-e --exclude')
    if (options.has('-n -i --interactive')) return null
    const flags: CleanRequest['flags'] = (['-d', '-x', '-X'] as const).filter((flag) =>
      options.has(flag),
    )
    if (options.values('-f --force').length > 1) flags.push('-ff')
    const request = { flags, excludes: options.values('-e --exclude'), pathspecs: options.operands }
    return { of: 'untracked', action: ['clean', ...flags].join(' '), request }
  },
  stash: ([verb]) =>
    verb === 'drop' || verb === 'clear'
      ? { of: 'stashes', action: `stash ${verb}`, isAll: verb === 'clear' }
      : null,
  branch(args) {
    const options = new Options(args)
    const isForced = options.has('-D') || (options.has('-d --delete') && options.has('-f --force'))
    if (!isForced || options.has('-r --remotes')) return null
    const refs = options.operands.map((name) => `refs/heads/${name}`)
    return { of: 'refs', action: 'branch -D', refs }
  },
  'update-ref'(args) {
    const options = new Options(args, '-m')
    const refs = options.operands.slice(0, 1)
    return options.has('-d') ? { of: 'refs', action: 'update-ref -d', refs } : null
  },
  worktree([verb, ...args]) {
    const options = new Options(args)
    return verb === 'remove' && options.has('-f --force')
      ? { of: 'checkouts', action: 'worktree remove --force', folders: options.operands }
      : null
  },
  submodule([verb, ...args]) {
    const options = new Options(args)
    if (verb === 'foreach' && /\bgit (?:reset --hard|clean -\w*f)/.test(args.join(' ')))
      return history('submodule foreach', 'Would discard any uncommitted work in the submodules')
    if (verb !== 'deinit' || !options.has('-f --force')) return null
    const action = 'submodule deinit --force'
    return options.has('--all') || options.operands.includes('.')
      ? history(action, 'Would discard any uncommitted work in the submodules')
      : { of: 'checkouts', action, folders: options.operands }
  },
  reflog: ([verb = '', ...args]) =>
    /^(?:delete|drop)$/.test(verb) ||
    (verb === 'expire' && !args.includes('-n') && args.some((arg) => arg.startsWith('--expire')))
      ? history(`reflog ${verb}`, NO_WAY_BACK)
      : null,
  gc: (args) =>
    args.some((arg) => /^--prune=(?:now|all)$/.test(arg))
      ? history('gc --prune=now', NO_WAY_BACK)
      : null,
  prune: (args) => (args.includes('-n') ? null : history('prune', NO_WAY_BACK)),
  'filter-branch': () => history('filter-branch', REWRITES),
  'filter-repo': (args) => (args.includes('--analyze') ? null : history('filter-repo', REWRITES)),
}

export function gitForm({ subcommand, args }: GitCommand): GitForm | null {
  return Object.hasOwn(READERS, subcommand) && args[0] !== '-h' ? READERS[subcommand]!(args) : null
}

/** How much of the uncommitted work this command puts somewhere safe. */
export function savedBy({ subcommand, args }: GitCommand): 'tracked' | 'all' | null {
  if (subcommand === 'commit') return new Options(args, '-m -F').has('-a --all') ? 'tracked' : null
  if (subcommand !== 'stash') return null
  const options = new Options(args, '-m --message')
  const [verb = 'push', ...rest] = options.operands
  const isWhole = verb === 'save' || (verb === 'push' && rest.length === 0)
  if (!isWhole || options.has('-p --patch -S --staged')) return null
  return options.has('-u --include-untracked -a --all') ? 'all' : 'tracked'
}
