import { isInside } from '../util/paths'
import { stringsOf } from '../util/strings'
import { matchesPattern } from '../util/wildcards'
import type { CheckInput } from './checks/check'
import type { GuardHost } from './context'
import { reaches, type FileUse } from './file-use'
import { contactsOf, type Contact } from './network'
import type { OwnRule } from './risk-policy'
import type { Invocation } from './shell/invocations'
import { toolKind } from './tool-kinds'

/** One program of a shell line, or the whole call of another tool. */
interface Deed {
  /** Safe to store. */
  label: string
  names: string[]
  args: string[]
  files: FileUse[]
  contacts: Contact[]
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

function byProgram<Item extends { by?: Invocation | null }>(items: Item[]) {
  const groups = new Map<Item['by'], Item[]>()
  for (const item of items) {
    if (!groups.has(item.by)) groups.set(item.by, [])
    groups.get(item.by)!.push(item)
  }
  return (program: Invocation) => groups.get(program) ?? []
}

export function deedsOf({ event, tool, call }: CheckInput): Deed[] {
  const contacts = contactsOf({ event, call })
  if (toolKind(event.toolName) !== 'shell') {
    const args = stringsOf(event.input)
    return [{ label: tool || 'a tool', names: [event.toolName], args, files: call.files, contacts }]
  }
  const [filesOf, contactsBy] = [byProgram(call.files), byProgram(contacts)]
  return call.commands.map((program) => ({
    label: program.program || 'the shell',
    names: [program.program, ...program.wrappers],
    args: spellingsOf(program.args),
    files: filesOf(program),
    contacts: contactsBy(program),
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
  const matches = deeds.flatMap(({ label, names, args, files, contacts }) => {
    if (program && !names.some((name) => matchesPattern(program, name.toLowerCase()))) return []
    if (!rule.args.every((pattern) => args.some((arg) => matchesPattern(pattern, arg)))) return []
    const paths = isPath ? files.filter(isPath).map(({ path }) => ` on ${path}`) : ['']
    if (rule.host === null) return paths.map((path) => label + path)
    const contact = contacts.find(({ host: name }) => name && matchesPattern(rule.host!, name))
    return contact ? paths.map((path) => `${label}${path} against ${contact.host}`) : []
  })
  return [...new Set(matches)]
}
