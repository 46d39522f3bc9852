// Reads what a call would delete from its words alone.
import { lastPathPart } from '#shared/util/paths'
import { isRecord } from '#shared/util/records'
import type { Disk } from '../../disk'
import { upstreamOf, type Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import { UNKNOWN_OUTPUT } from '../../shell/words'
import { toolKind } from '../../tool-kinds'
import type { RiskInput } from '../risk-check'
import { readFind, type Selector } from './find'
import { matchesGlob } from './globs'

export interface Target {
  /** As it was written. */
  path: string
  /** Whether a folder goes with all that it holds. */
  isRecursive: boolean
  /** Picks what goes, among all that lies under `path`. */
  select?: Selector
  /** The program that names the path. Absent for a file tool, whose paths are absolute. */
  by?: Invocation
  /** Another machine, named in the path itself. */
  place?: string
}

export interface Deletion {
  /** For a subject: "rm -r". */
  action: string
  targets: Target[]
  /** Naming files one by one is not everyday work here, as with `shred`. */
  isDrastic?: boolean
}

interface Surroundings {
  input: RiskInput
  disk: () => Disk
}
type Reader = (command: Invocation, around: Surroundings) => Deletion | null

function searchTargets(finder: Invocation, isRecursive: boolean, isPrinted: boolean): Target[] {
  const { roots, select, takesNothingOfValue } = readFind(finder.args, isPrinted)
  if (takesNothingOfValue) return []
  return roots.map((path) => ({ path, by: finder, select, isRecursive: isRecursive || !select }))
}

/** They pass on some of the names that they are given, and add none. */
const NARROWS = /^(?:[ef]?grep|sort|uniq|head|tail|tee|tr|cat|where-object|select-object)$/

/** The words of which a name must hold one to get past `grep`. Null if it is not that simple. */
function wantedBy({ program, args }: Invocation): string[] | null {
  const { operands } = new Options(args)
  const isPlain = program.endsWith('grep') && args.every((arg) => /^(?:[^-]|-[EFz]+$)/.test(arg))
  const words = operands[0]?.replace(/^\((.*)\)\$?$/, '$1').split(/\\?\|/) ?? []
  const areLiteral = words.every((word) => /^(?:[\w/-]|\\\.)+\$?$/.test(word))
  return isPlain && areLiteral && operands.length === 1
    ? words.map((word) => word.replace(/[\\$]/g, ''))
    : null
}

function narrowed(target: Target, filter: Invocation, isRecursive: boolean): Target {
  const words = wantedBy(filter)
  const select: Selector = (candidate) => {
    const choice = target.select?.(candidate) ?? { isSelected: true, isPruned: false }
    const path = `${candidate.root}/${candidate.relative}`
    const mayPass = words?.some((word) => path.includes(word)) ?? true
    return { ...choice, isSelected: choice.isSelected && mayPass, isUnsure: true }
  }
  return { ...target, isRecursive, select }
}

/** What the names that `sources` print stand for. Null if Perch cannot tell. */
function suppliedTargets(
  sources: Invocation[],
  isRecursive: boolean,
  isPrinted: boolean,
): Target[] | null {
  const [source] = sources
  // What `find` runs stands next to it.
  if (!source || sources.slice(1).some(({ wrappers }) => !wrappers.includes('find'))) return null
  const { program, args, piped } = source
  if (program === 'find') return searchTargets(source, isRecursive, isPrinted)
  if (NARROWS.test(program)) {
    const targets = suppliedTargets(piped, isRecursive, true)
    return targets?.map((target) => narrowed(target, source, isRecursive)) ?? null
  }
  if (program !== 'ls' && program !== 'echo') return null
  const { operands } = new Options(args)
  return (operands.length > 0 ? operands : ['*']).map((path) => ({ path, by: source, isRecursive }))
}

/** Of a substituted pipeline, only the last stage prints into the arguments. */
function lastStages({ substituted }: Invocation): Invocation[] {
  const earlier = upstreamOf(substituted)
  const isFinder = ({ program }: Invocation) => program === 'find'
  const last = [...new Set(substituted)].filter((source) => !earlier.has(source))
  return last.every(({ wrappers }) => wrappers.includes('find')) && substituted.some(isFinder)
    ? substituted.filter(isFinder)
    : last
}

function targetsOf(command: Invocation, paths: string[], isRecursive: boolean): Target[] {
  return paths.filter(Boolean).flatMap((path) => {
    const isSupplied = path === UNKNOWN_OUTPUT || /^\$\{?\w+\}?$/.test(path)
    const supplied = isSupplied
      ? suppliedTargets(lastStages(command), isRecursive, !command.wrappers.includes('find'))
      : null
    return supplied ?? [{ path, by: command, isRecursive }]
  })
}

const rm: Reader = (command) => {
  // PowerShell's `rm` is read a second time, with its own parameters.
  if (/^-(?:Recurse|Force)$/i.test(command.args[0] ?? '')) return null
  const options = new Options(command.args)
  const isRecursive = options.has('-r -R --recursive')
  const targets = targetsOf(command, options.operands, isRecursive)
  return { action: isRecursive ? 'rm -r' : 'rm', targets }
}

const removes =
  (isRecursive: boolean, takingValue = '', isDrastic = false): Reader =>
  (command) => ({
    action: command.program,
    targets: targetsOf(command, new Options(command.args, takingValue).operands, isRecursive),
    isDrastic,
  })

const find: Reader = (command) =>
  command.args.includes('-delete')
    ? { action: 'find -delete', targets: searchTargets(command, false, false) }
    : null

const mv: Reader = (command) => {
  const { operands } = new Options(command.args)
  if (operands.at(-1) !== '/dev/null') return null
  const targets = targetsOf(command, operands.slice(0, -1), true)
  return { action: 'mv to /dev/null', targets, isDrastic: true }
}

/** Takes what the destination has and no source does. */
function mirror(
  command: Invocation,
  { input, disk }: Surroundings,
  [source, path]: [source: string, destination: string],
  excludes: string[],
): Target {
  const host = /^(?:[^/@]*@)?([^/:]{2,}):(.*)/s.exec(path)
  if (host) return { path: host[2]!, isRecursive: true, place: `the host ${host[1]}` }
  const from = input.call.locate(command, source)
  const select: Selector = ({ relative }) => {
    const isExcluded = excludes
      .map((pattern) => pattern.replace(/^\/|\/$/g, ''))
      .some((pattern) =>
        [relative, lastPathPart(relative)].some((text) => matchesGlob(pattern, text)),
      )
    const isKept = relative === '' || (from !== null && disk().kind(`${from}/${relative}`) !== null)
    return {
      isSelected: !isExcluded && !isKept,
      isPruned: isExcluded && relative !== '',
      isUnsure: from === null,
    }
  }
  return { path, by: command, isRecursive: false, select }
}

const rsync: Reader = (command, around) => {
  if (!command.args.some((arg) => /^--del(?:ete(?:-\w+)?)?$/.test(arg))) return null
  const options = new Options(
    command.args,
    '-e -f --rsh --filter --exclude --include --exclude-from --files-from --chmod --chown --link-dest',
  )
  const sources = options.operands.slice(0, -1)
  const destination = options.operands.at(-1)!
  if (options.has('-n --list-only -b --backup')) return null
  const excludes = options.has('--delete-excluded') ? [] : options.values('--exclude')
  const targets = sources.map((source) => {
    // Without a slash at its end, the source folder itself is put into the destination.
    const path = /(?:^|\/)\.?$/.test(source)
      ? destination
      : `${destination}/${lastPathPart(source)}`
    return mirror(command, around, [source, path], excludes)
  })
  return { action: 'rsync --delete', targets }
}

const robocopy: Reader = (command, around) => {
  const has = (flag: RegExp) => command.args.some((arg) => flag.test(arg))
  const [source, destination] = command.args
  if (!source || !destination || !has(/^\/(?:mir|purge)$/i) || has(/^\/l$/i)) return null
  return { action: 'robocopy /MIR', targets: [mirror(command, around, [source, destination], [])] }
}

const emptying = (command: Invocation, paths: string[]): Deletion => ({
  action: 'Emptying',
  targets: targetsOf(command, paths, false),
})
const NO_CONTENT = /^\/dev\/(?:null|zero|u?random)$/

const READERS: Record<string, Reader> = {
  rm,
  find,
  mv,
  rsync,
  robocopy,
  unlink: removes(false),
  rimraf: removes(true),
  'del-cli': removes(true),
  shred: removes(false, '-n -s --iterations --size --random-source', true),
  srm: removes(true, '', true),
  wipe: removes(true, '', true),
  sdelete: removes(true, '-p', true),
  truncate(command) {
    const options = new Options(command.args, '-s -r --size --reference')
    return options.value('-s --size') === '0' ? emptying(command, options.operands) : null
  },
  cp(command) {
    const [source = '', ...rest] = new Options(command.args).operands
    return NO_CONTENT.test(source) ? emptying(command, rest) : null
  },
  dd(command) {
    const values = (key: string) =>
      command.args.filter((arg) => arg.startsWith(key)).map((arg) => arg.slice(key.length))
    return NO_CONTENT.test(values('if=')[0] ?? '') ? emptying(command, values('of=')) : null
  },
}

function printsNothing({ program, args }: Invocation): boolean {
  if (program === 'cat') return NO_CONTENT.test(args[0] ?? '')
  return /^(?::|true|echo|printf|)$/.test(program) && args.every((arg) => /^(?:-n)?$/.test(arg))
}

function shellDeletion(command: Invocation, around: Surroundings): Deletion | null {
  const { program, writes, remote } = command
  if (remote?.isDisposable) return null
  if (Object.hasOwn(READERS, program)) return READERS[program]!(command, around)
  const files = writes.filter((path) => !path.startsWith('/dev/'))
  return files.length > 0 && printsNothing(command) ? emptying(command, files) : null
}

const DELETING_TOOL = /(?:^|[_-])(?:delete|remove|rm|rmdir|unlink)(?:$|[_-]|File|Dir|Folder|Path)/i
const FILE_TOOL = /file|dir|folder|path|(?:^|[_-])fs(?:$|[_-])/i
/** With one of these, the path is on some service and not on this machine. */
const SERVICE_KEY = /^(?:owner|repo|repository|bucket|branch|project_?id)/i

function toolDeletion({ event: { toolName, input }, tool, call }: RiskInput): Deletion | null {
  const deletion = (paths: string[], isRecursive: boolean) => ({
    action: tool || 'A tool',
    targets: paths.map((path) => ({ path, isRecursive })),
  })
  if (call.programs.length > 0 || call.files.length === 0) return null
  if (toolKind(toolName) === 'patch') {
    const removed = call.files.filter(({ use }, at) => {
      const next = call.files[at + 1]
      const isMoved = next?.use === 'write' && !next.rewrite
      return use === 'remove' && !isMoved
    })
    return deletion(
      removed.map(({ path }) => path),
      false,
    )
  }
  const isDeleting = DELETING_TOOL.test(toolName.split('__').at(-1)!) && FILE_TOOL.test(toolName)
  if (!isDeleting || (isRecord(input) && Object.keys(input).some((key) => SERVICE_KEY.test(key))))
    return null
  return deletion(
    call.files.map(({ path }) => path),
    true,
  )
}

export function deletionsIn(input: RiskInput, disk: () => Disk): Deletion[] {
  return [
    toolDeletion(input),
    ...input.commands.map((command) => shellDeletion(command, { input, disk })),
  ]
    .filter((deletion) => deletion !== null)
    .filter(({ targets }) => targets.length > 0)
}
