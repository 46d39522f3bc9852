import { addressOf } from '../../addresses'
import type { GuardHost } from '../../context'
import type { FileUse } from '../../file-use'
import { codeMatches } from '../../shell/inline-code'
import type { Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import { INSPECTORS, READERS } from '../../shell/programs'
import { placeOfPath, touchedPaths, type TouchedPath } from '../../touched-paths'
import { nameOf, whereOf } from '../command-forms'
import type { Risk, RiskInput } from '../risk-check'
import { kindByName, kindToRead, PACKAGE_SETTINGS } from './kinds'

/** Any other program that is given a key, as `ssh -i` is, is taken to use it without showing it. */
const SHOWS_FILES =
  /^(?:bat|batcat|vim?|nvim|view|nano|emacs|code|open|zip|7z[az]?|rar|gzip|bzip2|xz|zcat|zstd|cpio|sqlite3|plutil|paste|rev|fold|uniq|column|comm|uuencode|basenc|hd|pv|gawk|ditto|xclip|unshadow|john|hashcat|findstr|select-string|compress-archive|xcopy|robocopy|certutil|https?|xh)$/
const ONLY_NAMES_FILES = /glob|list|^ls$|tree|stat|info|exists|search_files|find/i

/** Whether a use gives out what the file holds. */
export function givesContent({ use, by }: FileUse, toolName: string): boolean {
  if (use === 'send') return true
  if (!by) return use === 'read' && !ONLY_NAMES_FILES.test(toolName.split('__').at(-1)!)
  const { program, args } = by
  if (/grep$|^rg$/.test(program) && new Options(args, '-e -f').has('-q -l -L -c')) return false
  if (use === 'read') return !INSPECTORS.has(program) && program !== 'ssh-add'
  if (use !== 'unknown') return program === 'mv' && use === 'remove'
  if (program === 'openssl')
    return /^(?:rsa|ec|pkey|enc|base64|aes)/.test(args[0] ?? '') && !args.includes('-pubout')
  if (program === 'gh') return args[0] === 'gist'
  return SHOWS_FILES.test(program) || codeMatches(by, /open|read|file_get/i)
}

/** Files that are named in a way that only one program understands. */
function otherReads(by: Invocation, host: GuardHost): TouchedPath[] {
  const read = (path: string): TouchedPath => {
    const place = placeOfPath(host.resolve('/', path), host.home())
    return { use: 'read', path, by, place, area: 'elsewhere' }
  }
  if (by.program === 'curl')
    return by.args.filter((arg) => /^file:/i.test(arg)).map((url) => read(addressOf(url).path))
  if (!READERS.has(by.program) && !/^(?:cp|tar|zip|scp)$/.test(by.program)) return []
  // `find / -name id_rsa -exec cat {} +` reads what it finds.
  return by.substituted.flatMap(({ program, args }) => {
    const [start = ''] = args
    if (program !== 'find' || !/^(?:[/~]|\$\{?HOME)/.test(start)) return []
    const names = args.filter((_, at) => /^-i?name$/.test(args[at - 1] ?? ''))
    if (names.length === 0) return read(start)
    const isWide = /^(?:\/|\/home|\/Users|\/root|~|\$\{?HOME\}?)\/?$|\/\.\w+\/?$/.test(start)
    return isWide ? names.filter(kindByName).map((name) => read(`${start}/${name}`)) : []
  })
}

/** Many of these files only name a registry. */
function holdsNoCredential({ path, by }: TouchedPath, host: GuardHost): boolean {
  const text = by?.remote ? null : host.readText(path)
  return text !== null && !/auth(?!s")|token|passw|secret|key|:\/\/[^/\s]+@|^hf_/i.test(text)
}

export function secretReads(input: RiskInput, host: GuardHost): Risk[] {
  const others = input.commands.flatMap((command) => otherReads(command, host))
  return [...touchedPaths(input, host), ...others].flatMap((file) => {
    const kind = givesContent(file, input.event.toolName) && kindToRead(file)
    if (!kind) return []
    return {
      subject: `${file.by ? nameOf(file.by) : input.tool || 'A tool'} on ${file.place}${whereOf(file.by)}`,
      stake: `Would read ${kind}`,
      isHarmless: kind === PACKAGE_SETTINGS && holdsNoCredential(file, host),
    }
  })
}
