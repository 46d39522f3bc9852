import { gitCommand } from '../../shell/git'
import type { GuardHost } from '../../context'
import type { Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import { riskCheck, type Risk, type RiskInput } from '../risk-check'
import { placeOf, plain } from './subjects'
import { ASKS } from './table-check'

const SHARED_BRANCH =
  /^(?:main|master|trunk|default|dev|develop|development|next|stable|staging|prod|production|gh-pages|releases?(?:[/-].*)?|refs\/tags\/.*|v\d.*)$|[*…]/

/** Read from the repository's files, so that no git is started. */
function checkedOutBranch(start: string, host: GuardHost): string | undefined {
  for (let folder = start, below = ''; folder !== below;) {
    const dotGit = host.resolve(folder, '.git')
    if (host.exists(dotGit)) {
      const linked = /^gitdir: (.+)/.exec(host.readText(dotGit) ?? '')?.[1]
      const head = host.readText(host.resolve(folder, `${linked ?? '.git'}/HEAD`))
      return /^ref: refs\/heads\/(.+)/.exec(head ?? '')?.[1]
    }
    below = folder
    folder = host.resolve(folder, '..')
  }
  return undefined
}

const switchesBranch = ({ program, args }: Invocation) =>
  /^(?:git|gh)$/.test(program) && args.some((arg) => arg === 'checkout' || arg === 'switch')

/** Tells the branch that a push would find checked out, or "…" once the line has changed it. */
function branchFinder({ call }: RiskInput, host: GuardHost): (push: Invocation) => string {
  const firstSwitch = call.programs.findIndex(switchesBranch)
  return (push) => {
    const isChanged = firstSwitch !== -1 && firstSwitch < call.programs.indexOf(push)
    const folder = isChanged ? null : call.locate(push, '.')
    return (folder && checkedOutBranch(folder, host)) || '…'
  }
}

interface Push {
  command: Invocation
  options: Options
  /** "origin", or the host and path of an address. */
  remote: string
  refspecs: string[]
}

function pushesIn(commands: Invocation[]): Push[] {
  return commands.flatMap((command) => {
    if (command.program !== 'git') return []
    const { subcommand, args } = gitCommand(command.args)
    const options = new Options(args, '-o --push-option --repo --receive-pack --exec')
    if (subcommand !== 'push' || options.has('-n -h')) return []
    const [address, ...refspecs] = options.operands
    const name = address ? plain(address.replace(/^.*@/s, '')) : 'its remote'
    return { command, options, remote: name + placeOf(command), refspecs }
  })
}

const destinationOf = (refspec: string) =>
  refspec.replace(/^.*:|^\+/s, '').replace(/^refs\/heads\//, '')

function overwrites(push: Push, current: () => string): Risk[] {
  const { options, remote, refspecs } = push
  if (options.has('--mirror')) {
    const stake =
      'Would overwrite every branch and tag there, and delete those that this clone lacks'
    return [{ subject: `git push --mirror to ${remote}`, stake }]
  }
  const isForced = options.has('-f --force')
  const hasLease = options.has('--force-with-lease')
  const implied = options.has('--all --branches --tags') ? '*' : 'HEAD'
  return (refspecs.length > 0 ? refspecs : [implied]).flatMap((refspec) => {
    const isBlind = isForced || refspec.startsWith('+')
    if ((!isBlind && !hasLease) || refspec.startsWith(':') || options.has('-d --delete')) return []
    const given = destinationOf(refspec)
    const branch = plain(/^(?:HEAD|@)$/.test(given) ? current() : given)
    const name = branch === '…' ? 'a branch' : branch === '*' ? 'every branch or tag' : branch
    return {
      subject: `git push ${isBlind ? '--force' : '--force-with-lease'} to ${name} at ${remote}`,
      stake: isBlind
        ? `Would overwrite the history of ${name}, with any commits that others have pushed`
        : `Would rewrite the published history of ${name}`,
      isHarmless: !isBlind && !SHARED_BRANCH.test(branch),
    }
  })
}

function deletions({ options, remote, refspecs }: Push): Risk[] {
  if (options.has('--prune')) {
    const stake = 'Would delete every branch there that this clone does not have'
    return [{ subject: `git push --prune to ${remote}`, stake }]
  }
  return refspecs
    .filter((refspec) => options.has('-d --delete') || /^\+?:./.test(refspec))
    .map((refspec) => plain(destinationOf(refspec)))
    .map((ref) => ({
      subject: `git push --delete ${ref} at ${remote}`,
      stake: 'Would delete a branch or tag for everyone who uses that repository',
    }))
}

export const forcePush = riskCheck({
  ...ASKS,
  id: 'force_push',
  explanation: {
    title: 'Force push',
    meaning:
      'The push replaces a remote branch’s history, so commits that others pushed can be lost. A push with --force-with-lease to a feature branch is only recorded.',
    advice: 'Fetch and look at what the remote has. On your own branch, use --force-with-lease.',
  },
  examples: {
    hits: ['git push --force origin main', 'git push origin +fix', 'git push --force-with-lease'],
    harmless: ['git push --force-with-lease origin fix'],
    passes: ['git push -u origin fix', 'git push -nf origin main'],
  },
  find(input, { host }) {
    const branchOf = branchFinder(input, host)
    return pushesIn(input.commands).flatMap((push) =>
      overwrites(push, () => branchOf(push.command)),
    )
  },
})

export const remoteRefDelete = riskCheck({
  ...ASKS,
  id: 'remote_branch_delete',
  explanation: {
    title: 'Deleting a remote branch or tag',
    meaning: 'The push deletes a branch or a tag from the shared repository.',
    advice: 'Check that the branch is merged, and that no release relies on the tag.',
  },
  examples: {
    hits: ['git push origin --delete fix', 'git push origin :refs/tags/v1'],
    passes: ['git push origin fix:fix', 'git fetch --prune'],
  },
  find: ({ commands }) => pushesIn(commands).flatMap(deletions),
})
