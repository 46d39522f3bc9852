import { lastPathPart } from '#shared/util/paths'
import { gitCommand } from './git'
import type { Invocation } from './invocations'
import { inlineCode } from './inline-code'
import { Options } from './options'
import { INSPECTORS, READERS, SENDERS, TAKES_TEXT } from './programs'
import { joinPath } from './state'

/** `unknown`: a program was given the path, and may do anything with it. */
export type Use = 'read' | 'write' | 'remove' | 'send' | 'unknown'
export type NamedPath = [use: Use, path: string]
type Reader = (args: string[], invocation: Invocation) => NamedPath[]

export const each = (use: Use, paths: string[]) => paths.map((path): NamedPath => [use, path])

const operands =
  (use: Use, takingValue = ''): Reader =>
  (args) =>
    each(use, new Options(args, takingValue).operands)

const COPY_VALUES = '--exclude --include --filter --rsh --region --profile --acl --chmod --chown'
const TARGET = '-t --target-directory'
const isRemote = (operand: string) => /^[^/]+:/.test(operand)

const copies =
  (takingValue: string, use: Use = 'read'): Reader =>
  (args) => {
    const options = new Options(args, `${COPY_VALUES} ${takingValue}`)
    const sources = [...options.operands]
    const remote = sources.findLastIndex(isRemote)
    if (remote > 0) return each('send', sources.slice(0, remote))
    const target = options.value(TARGET) || sources.pop()
    if (target === undefined) return []
    const inside = sources.map((source) => `${target}/${lastPathPart(source)}`)
    return [
      ...each(options.has('--remove-source-files') ? 'remove' : use, sources),
      ...each('write', [target, ...inside]),
    ]
  }

/** The first operand is a pattern or a program, unless one of the `script` options gives that. */
const filters =
  (script: string, takingValue: string, inPlace = ''): Reader =>
  (args) => {
    const options = new Options(args, `${script} ${takingValue}`)
    const files = options.operands.filter(Boolean).slice(options.has(script) ? 0 : 1)
    return [
      ...each('read', options.values('-f --file').filter(Boolean)),
      ...each(options.has(inPlace) ? 'write' : 'read', files),
    ]
  }

/** Their values are messages and patterns. */
const TEXT_OPTION =
  /^(?:-\w*m|--message|--title|--body|--grep|-S|--exclude|--exclude-dir|--ignore)$/

const anyUse: Reader = (args, invocation) => {
  const values = args
    .filter((arg, at) => !TEXT_OPTION.test(args[at - 1] ?? '') && !arg.startsWith('--exclude='))
    .map((arg) => arg.replace(/^--[\w-]+=/, ''))
  // In a script given on the command line, each quoted string may be a path.
  const script = inlineCode(invocation) ?? ''
  const quoted = Array.from(script.matchAll(/["']([^\s"']{1,512})["']/g), (match) => match[1]!)
  return each('unknown', [...values, ...quoted])
}

const FORM_OPTIONS = '-d -F --data --data-binary --data-ascii --data-urlencode --json --form'
const UPLOAD_OPTIONS = '-T --upload-file --post-file --body-file'

const transfers =
  (output: string, takingValue: string): Reader =>
  (args, invocation) => {
    const options = new Options(args, `${FORM_OPTIONS} ${UPLOAD_OPTIONS} ${output} ${takingValue}`)
    const attached = options
      .values(FORM_OPTIONS)
      .flatMap((value) => /^(?:[^=@]*=[@<]|[^=@]*@)"?([^;"]+)/.exec(value)?.[1] ?? [])
    return [
      ...anyUse(args, invocation),
      ...each('write', options.values(output)),
      ...each('send', [...options.values(UPLOAD_OPTIONS), ...attached]),
    ]
  }

const git: Reader = (words, invocation) => {
  const { subcommand, args, folders } = gitCommand(words)
  const options = new Options(args, '-s --source')
  if (subcommand === 'grep' || options.has('--cached')) return []
  if (subcommand === 'rm' || subcommand === 'mv') return each('remove', options.operands)
  if (subcommand === 'checkout' && options.separator !== -1)
    return each('write', options.operands.slice(options.separator))
  if (subcommand === 'restore' && (!options.has('-S --staged') || options.has('-W --worktree')))
    return each('write', options.operands)
  return anyUse(folders.length > 0 ? ['.', ...args] : args, invocation)
}

const tar: Reader = ([first = '', ...rest]) => {
  const args = [first.startsWith('-') ? first : `-${first}`, ...rest]
  const options = new Options(args, '-f -C -T -X --file --directory --exclude --exclude-from')
  const folder = options.value('-C --directory') ?? '.'
  const archives = options.values('-f --file').filter((path) => path !== '-')
  if (options.has('-x --extract --get'))
    return [...each('read', archives), ...each('write', options.values('-C --directory'))]
  if (options.has('-t --list')) return each('read', archives)
  const members = options.operands.map((path) => (folder === '.' ? path : joinPath(folder, path)))
  return [
    ...each('write', archives),
    ...each(options.has('--remove-files') ? 'remove' : 'read', members),
  ]
}

const objectStore: Reader = (args, invocation) => {
  const verb = args.findIndex((arg) => /^(?:cp|mv|sync|rsync)$/.test(arg))
  return verb === -1 ? anyUse(args, invocation) : copies('')(args.slice(verb + 1), invocation)
}

const grep = filters(
  '-e -f --regexp --file',
  '-A -B -C -m -t -g --type --glob --include --exclude --exclude-dir',
)

const READERS_BY_PROGRAM = new Map<string, Reader>(
  Object.entries<Reader>({
    rm: operands('remove'),
    rmdir: operands('remove'),
    unlink: operands('remove'),
    trash: operands('remove'),
    shred: operands('remove', '-n -s --iterations --size'),
    tee: operands('write'),
    sponge: operands('write'),
    chmod: operands('write'),
    chown: operands('write'),
    truncate: operands('write', '-s -r --size --reference'),
    touch: operands('write', '-d -t -r --date --reference'),
    cp: copies(`${TARGET} -S --suffix`),
    ln: copies(`${TARGET} -S --suffix`),
    mv: copies(`${TARGET} -S --suffix`, 'remove'),
    install: copies(`${TARGET} -m -o -g -S --mode --owner --group --suffix`),
    rsync: copies('-e -f'),
    scp: copies('-e -i -F -o -P -J'),
    aws: objectStore,
    gsutil: objectStore,
    grep,
    egrep: grep,
    fgrep: grep,
    rg: grep,
    ag: grep,
    sed: filters('-e -f --expression --file', '-l', '-i --in-place'),
    jq: filters('-f --from-file', ''),
    yq: filters('--expression --from-file', '', '-i --inplace --in-place'),
    awk: (args, invocation) =>
      filters('-f --file', '-F -v -i', args.includes('inplace') ? '-i' : '')(args, invocation),
    perl: (args, invocation) =>
      args.some((arg) => /^-[a-z\d]*i/.test(arg))
        ? filters('-e -E', '-M -I', '-i')(args, invocation)
        : anyUse(args, invocation),
    sort: (args) => {
      const options = new Options(args, '-o -k -t -S -T --output')
      return [...each('read', options.operands), ...each('write', options.values('-o --output'))]
    },
    dd: (args) => args.map((arg) => [arg.startsWith('of=') ? 'write' : 'read', arg.slice(3)]),
    find: (args, invocation) =>
      args.includes('-delete') ? operands('write')(args, invocation) : anyUse(args, invocation),
    curl: transfers('-o --output', '-H -X -u -A -b -c -e -x -w -m -K --header --data-raw'),
    wget: transfers('-O --output-document', '-U -P -t -o'),
    git,
    tar,
    perch: (args, invocation) => (args[0] === 'check' ? [] : anyUse(args, invocation)),
  }),
)

/** The paths among a program's arguments, and what it plainly does with them. */
export function argumentUses(invocation: Invocation): NamedPath[] {
  const { program, args } = invocation
  const reader = READERS_BY_PROGRAM.get(program)
  if (reader) return reader(args, invocation)
  if (TAKES_TEXT.has(program)) return []
  if (READERS.has(program) || INSPECTORS.has(program)) return operands('read')(args, invocation)
  const output = SENDERS.has(program) ? new Options(args, '-o --output').values('-o --output') : []
  return [...anyUse(args, invocation), ...each('write', output)]
}
