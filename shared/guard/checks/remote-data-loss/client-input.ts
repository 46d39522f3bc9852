import type { Call } from '../../call'
import type { GuardHost } from '../../context'
import { literalOutput, type Invocation } from '../../shell/invocations'

const MAX_FILES = 16
const SCRIPT_FILE = /^(?:--?[a-z-]+=|-f|@)?([^\s=]+\.(?:sql|cql|ddl|psql|cypher|js|redis))$/i
const INCLUDE = /(?:^|[=;\n])[ \t]*(?:\\ir?|\\include|\\\.|source|\.read|:r) +["']?([^\s;"']+)/gi

/** What an earlier part of the line puts in the file, or else what is in it now. */
function contentOf(reader: Invocation, name: string, call: Call, host: GuardHost): string {
  const path = call.locate(reader, name)
  if (path === null) return ''
  const written = call.files
    .filter((file) => file.path === path && file.by?.writes.length)
    .map(({ by }) => literalOutput(by!))
    .join('\n')
  return written || (host.readText(path) ?? '')
}

/** Every text that a database client could take as statements: arguments, input and script files. */
export function textsGivenTo(client: Invocation, call: Call, host: GuardHost): string[] {
  const inline = [
    ...client.args.map((arg) => arg.replace(/^--?[a-z][a-z-]*=|^-[a-zA-Z]*?[ce](?=\S+\s)/, '')),
    client.stdin,
  ]
  // In `docker exec -i db psql < a.sql`, the file is opened here.
  const starter = client.remote
    ? call.programs.slice(0, call.programs.indexOf(client)).findLast(({ remote }) => !remote)
    : client
  const printers = [...client.piped, ...client.substituted, ...(starter?.substituted ?? [])]
  const own = [
    ...client.args.flatMap((arg) => SCRIPT_FILE.exec(arg)?.[1] ?? []),
    ...inline.flatMap((text) => Array.from(text.matchAll(INCLUDE), (match) => match[1]!)),
  ]
  const files = [
    ...own.map((name) => [client, name] as const),
    ...(starter?.reads ?? []).map((name) => [starter!, name] as const),
    ...printers
      .filter(({ program }) => program === 'cat')
      .flatMap((cat) => cat.args.map((name) => [cat, name] as const)),
  ]
  return [
    ...inline,
    ...client.substituted.map(literalOutput),
    ...files.slice(0, MAX_FILES).map(([reader, name]) => contentOf(reader, name, call, host)),
  ].filter(Boolean)
}
