import { lastPathPart } from '#shared/util/paths'
import { plural } from '#shared/util/plural'
import type { CheckContext } from '../../context'
import type { Disk } from '../../disk'
import { gitCommand } from '../../shell/git'
import { upstreamOf, type Invocation } from '../../shell/invocations'
import { lookUp } from '../../shell/state'
import { isUnknown } from '../../shell/words'
import type { Risk, RiskInput } from '../risk-check'
import { looksLikeFile } from './disposable'
import { gitForm, savedBy, type GitForm } from './git-forms'
import { isSurelyTemporary, locate, UNKNOWN_PATH } from './locate'
import { childOf, parentOf, Places } from './places'
import { Survey } from './survey'

interface Scene {
  command: Invocation
  folder: string
  /** What the same command line has stashed or committed by then. */
  saved: 'tracked' | 'all' | null
  input: RiskInput
  disk: Disk
  isBlind?: boolean
  places: Places
}

/** The stake, or null if nothing would be lost. */
type Judge<Kind> = (form: GitForm & { of: Kind }, scene: Scene) => string | null

const MAX_LOOK_BACK = 30
const NO_ANSWER = 'May discard work, and Perch could not ask git what would be lost'
const lostCommits = (count: number) => `${plural(count, 'commit')} that no other branch has`
/** Paths that are not known could be any. */
const known = (pathspecs: string[]) => (pathspecs.some(isUnknown) ? [] : pathspecs)

/** By the letters of `git status --short`. A deleted file comes back, which loses nothing. */
const AT_STAKE = { all: /[MATU]/, unstaged: /^.[MT]$/, staged: /^[MAT] $/ }

const changes: Judge<'changes'> = (form, { folder, saved, disk: { git } }) => {
  const { scope, pathspecs, movesTo, isAmbiguous } = form
  // `git checkout "$branch"` is far more common than a file's name in a variable.
  if (isAmbiguous && pathspecs.some(isUnknown)) return null
  const listed = saved ? [] : git.status(folder, known(pathspecs))
  if (listed === null) return NO_ANSWER
  const files = listed.filter(({ code }) => AT_STAKE[scope].test(code))
  if (files.length > 0)
    return `Would discard uncommitted changes in ${plural(files.length, 'file')}`
  if (movesTo === undefined || movesTo === 'HEAD') return null
  if (isUnknown(movesTo)) return 'May drop commits, and Perch cannot tell which'
  const head = git.head(folder)
  const commits =
    head === null ? null : git.orphanedCommits(folder, ['HEAD', `^${movesTo}`], [head])
  if (commits === null) return NO_ANSWER
  // With a target that does not exist, git only fails.
  const isDropping = commits > 0 && git.orphanedCommits(folder, [movesTo], ['refs/*']) !== 0
  return isDropping ? `Would drop ${lostCommits(commits)}` : null
}

const untracked: Judge<'untracked'> = ({ request }, { folder, saved, disk, places }) => {
  if (saved === 'all' && !request.flags.some((flag) => /x/i.test(flag))) return null
  const names = disk.git.cleaned(folder, { ...request, pathspecs: known(request.pathspecs) })
  if (names === null) return NO_ANSWER
  const survey = new Survey(disk, places)
  for (const name of names) {
    const path = childOf(folder, name.replace(/\/$/, ''))
    survey.add(childOf(places.resolve(parentOf(path)), lastPathPart(path)))
  }
  return survey.stake()
}

const refs: Judge<'refs'> = ({ refs: names }, { command, folder, input, disk }) => {
  if (names.some(isUnknown)) {
    const areMerged = [...upstreamOf([command])].some(({ args }) => args.includes('--merged'))
    return areMerged ? null : 'Would delete branches that are only known when the command runs'
  }
  const merged = earlierGit(command, input).flatMap(({ subcommand, args }) =>
    subcommand === 'merge' ? args.map((name) => `refs/heads/${name}`) : [],
  )
  const tips = names.filter((name) => !merged.includes(name))
  const gone = names.map((name) => (name === 'HEAD' ? (disk.git.head(folder) ?? name) : name))
  const commits = tips.length === 0 ? 0 : disk.git.orphanedCommits(folder, tips, gone)
  if (commits === null) return NO_ANSWER
  return commits === 0 ? null : `Would drop ${lostCommits(commits)}`
}

const stashes: Judge<'stashes'> = ({ isAll }, { command, folder, input, disk }) => {
  const earlier = earlierGit(command, input)
  const isApplied = earlier.some(
    ({ subcommand, args }) => subcommand === 'stash' && args[0] === 'apply',
  )
  if (isApplied && !isAll) return null
  const count = disk.git.stashes(folder)
  if (count === null) return NO_ANSWER
  const isStashedFirst = earlier.some((git) => git.subcommand === 'stash' && savedBy(git))
  if (count === 0 && !isStashedFirst) return null
  return `Would discard the work in ${plural(isAll ? Math.max(count, 1) : 1, 'stash', 'stashes')}`
}

const checkouts: Judge<'checkouts'> = ({ folders }, { command, input, disk, isBlind, places }) => {
  const survey = new Survey(disk, places)
  for (const folder of folders) {
    const location = locate(folder, command, input.call, places)
    if (location.obstacle !== undefined) {
      if (!isSurelyTemporary(location, places)) return `May discard work ${location.obstacle}`
    } else if (!isBlind) survey.add(location.path)
    else if (!places.isScratch(location.path)) return NO_ANSWER
  }
  return survey.stake()
}

function stakeOf(form: GitForm, scene: Scene): string | null {
  switch (form.of) {
    case 'changes':
      return changes(form, scene)
    case 'untracked':
      return untracked(form, scene)
    case 'refs':
      return refs(form, scene)
    case 'stashes':
      return stashes(form, scene)
    case 'checkouts':
      return checkouts(form, scene)
    default:
      return form.stake
  }
}

/** The git commands that the line runs in the same folder before this one. */
function earlierGit(command: Invocation, { commands }: RiskInput) {
  const at = commands.indexOf(command)
  return commands
    .slice(Math.max(0, at - MAX_LOOK_BACK), at)
    .filter(({ program, state }) => program === 'git' && state.folder === command.state.folder)
    .map(({ args }) => gitCommand(args))
}

function savedBefore(command: Invocation, input: RiskInput): Scene['saved'] {
  let saved: Scene['saved'] = null
  let isAllAdded = false
  for (const git of earlierGit(command, input)) {
    const { subcommand, args } = git
    isAllAdded ||= subcommand === 'add' && args.some((arg) => /^(?:-A|--all|\.)$/.test(arg))
    if (subcommand === 'stash' && /^(?:pop|apply)$/.test(args[0] ?? '')) saved = null
    else saved = (subcommand === 'commit' && isAllAdded ? 'all' : savedBy(git)) ?? saved
  }
  return saved
}

function operandsOf(form: GitForm): string[] {
  if (form.of === 'changes') return form.movesTo ? [form.movesTo] : form.pathspecs
  if (form.of === 'refs') return form.refs.map((ref) => ref.replace('refs/heads/', ''))
  if (form.of === 'untracked') return form.request.pathspecs
  return form.of === 'checkouts' ? form.folders : []
}

const usesOtherRepository = ({ args, state }: Invocation) =>
  args.some((arg) => /^--(?:git-dir|work-tree)\b/.test(arg)) ||
  ['GIT_DIR', 'GIT_WORK_TREE'].some((name) => lookUp(state, name))

export function gitRisks(input: RiskInput, { host }: CheckContext): Risk[] {
  return input.commands.flatMap((command): Risk | [] => {
    const form = command.program === 'git' ? gitForm(gitCommand(command.args)) : null
    if (!form || command.remote?.isDisposable) return []
    const places = new Places(input.event, host)
    const location = locate('.', command, input.call, places)
    const { path: folder } = location
    const obstacle = location.obstacle ?? (usesOtherRepository(command) ? UNKNOWN_PATH : undefined)
    const action = ['git', form.action, ...operandsOf(form)].join(' ')
    if (obstacle !== undefined) {
      if (form.isAmbiguous || (location.obstacle && isSurelyTemporary(location, places))) return []
      const stake = `May discard work ${obstacle}, so Perch cannot tell what would be lost`
      return { subject: obstacle === UNKNOWN_PATH ? action : `${action} ${obstacle}`, stake }
    }
    if (places.isScratch(folder)) return []
    // Switching branches is an ordinary call, and starts no git.
    const namesFile = (path: string) =>
      path.includes('*') ||
      (host.isBlind
        ? /^\.$|^\.\/|\/$/.test(path) || looksLikeFile(path)
        : host.exists(input.call.locate(command, path) ?? ''))
    if (form.isAmbiguous && !operandsOf(form).some(namesFile)) return []

    const top = host.exists(folder) ? places.repositoryOf(folder) : null
    const saved = savedBefore(command, input)
    const scene = { command, folder, saved, input, isBlind: host.isBlind, places }
    const stake = top && stakeOf(form, { ...scene, disk: host.disk() })
    const subject = folder === places.project ? action : `${action} in ${places.shown(folder)}`
    if (stake) return { subject, stake }
    return form.isAmbiguous ? [] : { subject, stake: 'Nothing would be lost now', isHarmless: true }
  })
}
