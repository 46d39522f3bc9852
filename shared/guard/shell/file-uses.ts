import { lastPathPart } from '#shared/util/paths'
import type { Invocation } from './invocations'

/** `unknown`: a program was given the path, and may do anything with it. */
export type Use = 'read' | 'write' | 'remove' | 'send' | 'unknown'
export type NamedPath = [use: Use, path: string]

const named = (names: string) => new Set(names.split(' '))

const TAKES_TEXT = named('echo printf which type true false export sleep')
const TAKES_PATTERN = named('grep egrep fgrep rg ag sed awk jq yq')
const READERS = named(
  'cat tac head tail less more base64 base32 xxd od hexdump strings cut sort nl diff',
)
/** They tell about a file without giving out what it holds. */
const INSPECTORS = named('wc ls stat file cmp sha256sum md5sum du tree test [ cd pushd realpath')
const REMOVERS = named('rm rmdir unlink shred trash')
const WRITERS = named('tee truncate sponge chmod chown touch')
const COPIERS = named('cp mv ln install rsync scp')
const SENDERS = named('curl wget nc ncat netcat socat ssh sftp ftp telnet mail sendmail http')
const INTERPRETER = /^(?:python[\d.]*|node|deno|bun|ruby|perl|php)$/

const MESSAGE_FLAG = /^(?:-\w*m|--message|--title|--body|--grep|-S)$/
const SEARCH_OPTION = /^(?:-[tgABm]|--type|--glob|--include|--exclude)$/
const isRemote = (operand: string) => /^[^/]+:/.test(operand)
const each = (use: Use, paths: string[]) => paths.map((path): NamedPath => [use, path])

function curlUploads(args: string[]): string[] {
  return args.flatMap((arg, at) => {
    const [, flag = args[at - 1] ?? '', value = arg] =
      /^(-[a-zA-Z]*?[dFT]|--[\w-]+(?==))=?(.+)/s.exec(arg) ?? []
    if (/^(?:-\w*T|--upload-file|--post-file|--body-file)$/.test(flag)) return [value]
    if (!/^(?:-\w*[dF]|--data(?!-raw)[\w-]*|--json|--form)$/.test(flag)) return []
    return /^(?:[^=@]*=[@<]|[^=@]*@)"?([^;"]+)/.exec(value)?.[1] ?? []
  })
}

const COPY_OPTION = /^--(?:exclude|include|filter|rsh|region|profile|acl|chmod|chown)$/
const REMOTE_OPTION = /^-[eiFoPJ]$/

function copyUses(program: string, args: string[]): NamedPath[] {
  const isValue = (flag = '') =>
    COPY_OPTION.test(flag) ||
    (program === 'scp' ? REMOTE_OPTION.test(flag) : program === 'rsync' && /^-\w*e$/.test(flag))
  const sources = args.filter((arg, at) => !arg.startsWith('-') && !isValue(args[at - 1]))
  const remote = sources.findLastIndex(isRemote)
  if (remote > 0) return each('send', sources.slice(0, remote))
  const target = sources.pop()
  if (target === undefined) return []
  const inside = sources.map((source) => `${target}/${lastPathPart(source)}`)
  return [
    ...each(program === 'mv' ? 'remove' : 'read', sources),
    ...each('write', [target, ...inside]),
  ]
}

function argumentUses({ program, args, fed }: Invocation): NamedPath[] {
  const operands = args.filter((arg) => !arg.startsWith('-'))
  if (TAKES_TEXT.has(program)) return []
  if (READERS.has(program) || INSPECTORS.has(program)) return each('read', operands)
  if (REMOVERS.has(program)) return each('remove', operands)
  if (WRITERS.has(program)) return each('write', operands)
  if (COPIERS.has(program)) return copyUses(program, args)
  if (program === 'git' && (args[0] === 'grep' || args.includes('--cached'))) return []
  if (program === 'git' && (args[0] === 'rm' || args[0] === 'mv'))
    return each('remove', operands.slice(1))
  if (program === 'dd')
    return args.map((arg) => [arg.startsWith('of=') ? 'write' : 'read', arg.slice(3)])
  const verb =
    program === 'aws' || program === 'gsutil'
      ? args.findIndex((arg) => /^(?:cp|mv|sync|rsync)$/.test(arg))
      : -1
  if (verb !== -1) return copyUses(program, args.slice(verb + 1))

  const isInPlace =
    /^(?:sed|perl|yq)$/.test(program) && args.some((arg) => /^-\w*i|^--in-?place/.test(arg))
  if (TAKES_PATTERN.has(program) || isInPlace) {
    const isValue = (flag = '') => program !== 'sed' && SEARCH_OPTION.test(flag)
    const [, ...files] = args.filter((arg, at) => !arg.startsWith('-') && !isValue(args[at - 1]))
    return each(isInPlace ? 'write' : 'read', files)
  }
  if (program === 'find' && args.includes('-delete')) return each('write', operands)

  const values = args
    .filter((_, at) => !MESSAGE_FLAG.test(args[at - 1] ?? ''))
    .map((arg) => arg.replace(/^--[\w-]+=/, ''))
  // In a script given on the command line, each quoted string may be a path.
  const quoted = INTERPRETER.test(program)
    ? Array.from(
        `${args.join(' ')} ${fed}`.matchAll(/["']([^\s"']{1,512})["']/g),
        (match) => match[1]!,
      )
    : []
  const output = args.filter(
    (_, at) => SENDERS.has(program) && /^(?:-o|--output)$/.test(args[at - 1] ?? ''),
  )
  const uploads = program === 'curl' || program === 'wget' ? curlUploads(args) : []
  return [
    ...each('unknown', [...values, ...quoted]),
    ...each('write', output),
    ...each('send', uploads),
  ]
}

/** The paths that each invocation names, and what it plainly does with them. */
export function shellUses(invocations: Invocation[]): NamedPath[][] {
  const lastSender = new Map<number, number>()
  invocations.forEach(
    ({ program, pipeline }, at) => SENDERS.has(program) && lastSender.set(pipeline, at),
  )
  return invocations.map((invocation, at) => {
    // What is read on the way into a network program is sent.
    const sender = lastSender.get(invocation.pipeline) ?? -1
    const isPacker = /^(?:tar|zip|gzip|openssl|gpg)$/.test(invocation.program)
    const uses = argumentUses(invocation).map(([use, path]): NamedPath => [
      at < sender && !INSPECTORS.has(invocation.program) && (use === 'read' || isPacker)
        ? 'send'
        : use,
      path,
    ])
    return [
      ...uses,
      ...each(at <= sender ? 'send' : 'read', invocation.reads),
      ...each('write', invocation.writes),
    ]
  })
}

export function onlyReads({ program, writes, args }: Invocation): boolean {
  const isReader =
    TAKES_TEXT.has(program) ||
    READERS.has(program) ||
    INSPECTORS.has(program) ||
    /grep$|^rg$/.test(program) ||
    (program === 'git' && /^(?:grep|log|diff)$/.test(args[0] ?? ''))
  return isReader && writes.every((path) => path === '/dev/null')
}

/** Names that a command is told to leave out of a folder. */
export function exclusions(invocations: Invocation[]): string[] {
  const patterns = invocations.flatMap(({ args }) =>
    args.flatMap((arg, at) =>
      args[at - 1] === '--exclude' ? arg : (/^--exclude=(.+)/.exec(arg)?.[1] ?? []),
    ),
  )
  return patterns.map(lastPathPart)
}
