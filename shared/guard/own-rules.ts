import { isInside } from '../util/paths'
import { stringsOf } from '../util/strings'
import { matchesPattern } from '../util/wildcards'
import type { CheckInput } from './checks/check'
import type { GuardHost } from './context'
import { reaches, type FileUse } from './file-use'
import type { OwnRule } from './risk-policy'
import { isDryRun, type Invocation } from './shell/invocations'
import { toolKind } from './tool-kinds'

/** One program of a shell line, or the whole call of another tool. */
interface Deed {
  /** Safe to store. */
  label: string
  names: string[]
  args: string[]
  files: FileUse[]
  hosts: string[]
}

/** `--env prod` and `--env=prod` mean the same, so each is also offered in the other form. */
function spellingsOf(args: string[]): string[] {
  return args.flatMap((arg, at) => {
    if (!arg.startsWith('-')) return arg
    const sign = arg.indexOf('=')
    if (sign !== -1) return [arg, arg.slice(0, sign), arg.slice(sign + 1)]
    return at + 1 < args.length ? [arg, `${arg}=${args[at + 1]}`] : arg
  })
}

const hostsIn = (words: string[]) =>
  words.flatMap((word) => /^\w+:\/\/(?:[^/@]*@)?([^/:?#]+)/.exec(word)?.[1]?.toLowerCase() ?? [])

export function deedsOf({ event, tool, call }: CheckInput): Deed[] {
  if (toolKind(event.toolName) !== 'shell') {
    const args = stringsOf(event.input)
    const names = [event.toolName]
    return [{ label: tool || 'a tool', names, args, files: call.files, hosts: hostsIn(args) }]
  }
  const files = new Map<Invocation | undefined, FileUse[]>()
  for (const file of call.files) files.get(file.by)?.push(file) ?? files.set(file.by, [file])
  return call.programs
    .filter((program) => !isDryRun(program))
    .map((program) => ({
      label: program.program || 'the shell',
      names: [program.program, ...program.wrappers],
      args: spellingsOf(program.args),
      files: files.get(program) ?? [],
      hosts: hostsIn(program.args),
    }))
}

const withSlashes = (path: string) => path.replaceAll('\\', '/')

/** As in `.gitignore`, a bare name counts in any folder, and a folder covers what is in it. */
function pathMatcher(pattern: string, folder: string, host: GuardHost) {
  const bare = withSlashes(pattern).replace(/(?<=.)\/+$/, '')
  if (!/^~$|^\.\.?$|\//.test(bare)) {
    // The folders above the project are not what its rule is about.
    const namesOf = (path: string) =>
      withSlashes(isInside(path, folder) ? path.slice(folder.length) : path).split('/')
    return ({ path }: FileUse) => namesOf(path).some((name) => name && matchesPattern(bare, name))
  }
  const target = withSlashes(host.resolve(folder, bare)).replaceAll('**/', '*')
  const fixed = target.replace(/\/[^/]*\*.*/, '')
  const takesAlong = ({ use, path }: FileUse) =>
    (use === 'remove' || use === 'send') && isInside(fixed, withSlashes(path))
  return (file: FileUse) =>
    [target, `${target}/*`].some((form) => matchesPattern(form, withSlashes(file.path))) ||
    (fixed === target ? reaches(file, target) : takesAlong(file))
}

/** What in a call meets the rule, in words that are safe to store. A relative path starts at `folder`. */
export function matchesOf(rule: OwnRule, deeds: Deed[], folder: string, host: GuardHost): string[] {
  const program = rule.program?.toLowerCase().replace(/\.(?:exe|cmd|bat)$/, '')
  const isPath = rule.path === null ? null : pathMatcher(rule.path, folder, host)
  const matches = deeds.flatMap(({ label, names, args, files, hosts }) => {
    if (program && !names.some((name) => matchesPattern(program, name.toLowerCase()))) return []
    if (!rule.args.every((pattern) => args.some((arg) => matchesPattern(pattern, arg)))) return []
    const paths = isPath ? files.filter(isPath).map(({ path }) => ` on ${path}`) : ['']
    const { host: wanted } = rule
    const reached = wanted
      ? hosts.filter((name) => matchesPattern(wanted, name)).map((name) => ` with ${name}`)
      : ['']
    return paths.flatMap((path) => reached.map((name) => `${label}${path}${name}`))
  })
  return [...new Set(matches)]
}
