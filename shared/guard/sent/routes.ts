import { isRecord } from '#shared/util/records'
import { stringsOf } from '#shared/util/strings'
import { addressOf } from '../addresses'
import type { Call } from '../call'
import { givesContent } from '../checks/secret-files/reading'
import { isUploader } from '../checks/secret-files/sending'
import type { HookEvent } from '../event'
import type { FileUse } from '../file-use'
import { Flow } from '../flow'
import { contactsOf, type Contact } from '../network'
import { socketHost } from '../shell/destinations'
import { inlineCode } from '../shell/inline-code'
import type { Invocation } from '../shell/invocations'
import { Options } from '../shell/options'
import { INSPECTORS } from '../shell/programs'

/** Where something goes. `host` is null for a service that is known only by its name. */
export interface Receiver {
  name: string
  host: string | null
}

/** A filter on the way, such as `grep TOKEN`, which lets through the lines with one of its words. */
export interface Filter {
  words: string[]
  isInverted: boolean
  takesNested: boolean
}

export interface Upload {
  path: string
  filters: Filter[]
}

interface Cargo {
  texts: string[]
  uploads: Upload[]
}

/** What one program or tool puts on the network, and for whom. */
export interface Route extends Cargo {
  receivers: Receiver[]
}

export interface RouteInput {
  event: Pick<HookEvent, 'toolName' | 'input'>
  call: Call
}

const UNKNOWN_HOST: Receiver = { name: 'an unknown host', host: null }
const MAX_CARRIED = 64

const receiversOf = (contacts: Contact[]): Receiver[] =>
  contacts
    .filter(({ scheme }) => scheme !== 'file')
    .map(({ host }) => (host === null ? UNKNOWN_HOST : { name: host, host }))

function mcpServer(toolName: string): string | undefined {
  if (!toolName.startsWith('mcp_')) return undefined
  return toolName.split(toolName.startsWith('mcp__') ? '__' : '_')[1]?.slice(0, 100)
}

function toolRoutes({ event, call }: RouteInput, server: string | undefined): Route[] {
  const { toolName, input } = event
  const contacts = contactsOf({ event, call })
  if (server === undefined && contacts.length === 0 && !toolName.toLowerCase().includes('web'))
    return []
  const verb = toolName.split('__').at(-1)!
  const uploads = /upload|attach|send|post/i.test(verb)
    ? call.files.map(({ path }) => ({ path, filters: [] }))
    : []
  // To any other tool, a link is only part of what the server is given.
  const isFetch = /fetch|http|(?<!pull_|merge_)request|curl|navigate|download/i.test(verb)
  if (isFetch && contacts.length > 0) {
    // Beside a URL, the prompt is for the model that reads the page.
    const request = isRecord(input) && input.url ? { ...input, prompt: '' } : input
    return [{ texts: stringsOf(request), uploads, receivers: receiversOf(contacts) }]
  }
  if (server === undefined && !/web_?search/i.test(verb)) return []
  const name = server === undefined ? 'a web search' : `the MCP server ${server}`
  return [{ texts: stringsOf(input), uploads, receivers: [{ name, host: null }] }]
}

/** A gist or a comment is for others to read, so GitHub's own tokens have no business there. */
function serviceOf({ program, args }: Invocation): Receiver {
  if (program === 'gh') return { name: 'a post on GitHub', host: null }
  const bucket = /^(?:s3|gs):\/\//.test(args.at(-1) ?? '') && addressOf(args.at(-1)!).host
  return bucket ? { name: `the bucket ${bucket}`, host: null } : UNKNOWN_HOST
}

/** The line's variables that a program names, where the parser could not put their values in. */
function variablesOf(command: Invocation): string[] {
  if (!command.state.bindings) return []
  const code = inlineCode(command)
  const names = new Set(
    code?.match(/\w+/g) ?? [...command.args, command.stdin].join(' ').match(/(?<=\$\{?)\w+/g),
  )
  const texts: string[] = []
  for (let at: typeof command.state.bindings | null = command.state.bindings; at; at = at.earlier)
    if (at.variable.text !== null && names.delete(at.name)) texts.push(at.variable.text)
  return texts
}

function filterOf({ program, args }: Invocation): Filter | undefined {
  const options = new Options(args, program === 'awk' ? '-F -v' : '-e --regexp -m -A -B -C')
  const pattern = options.values('-e --regexp').join(' ') || (options.operands[0] ?? '')
  const isSearch = /^(?:[ef]?grep|rg)$/.test(program)
  const picks =
    isSearch ||
    /^[jy]q$/.test(program) ||
    (program === 'sed' && options.has('-n')) ||
    (program === 'awk' && /^\/|==|~/.test(pattern))
  // With context, a search prints lines that do not match too.
  if (!picks || (isSearch && options.has('-A -B -C'))) return undefined
  const words = pattern.toLowerCase().match(/\w{3,}/g)
  const isInverted = isSearch && options.has('-v --invert-match')
  return words ? { words, isInverted, takesNested: /^[jy]q$/.test(program) } : undefined
}

function joined(parts: (Cargo | undefined)[]): Cargo {
  const all = <Item>(of: (cargo: Cargo) => Item[]) =>
    [...new Set(parts.flatMap((part) => (part ? of(part) : [])))].slice(0, MAX_CARRIED)
  return { texts: all(({ texts }) => texts), uploads: all(({ uploads }) => uploads) }
}

/** A key or a certificate that a network program is given is used, and not sent. */
function isUploadedBy(command: Invocation, file: FileUse): boolean {
  if (file.use === 'send') return true
  if (command.writes.some(socketHost)) return givesContent(file, '')
  if (command.program === 'gh') return file.use === 'unknown'
  const name = file.path.slice(file.path.lastIndexOf('/') + 1)
  const bodies = inlineCode(command)?.match(/\b(?:data|files|json|body)\s*[=:][^\n;]{0,200}/g)
  return bodies?.some((body) => body.includes(`${name}'`) || body.includes(`${name}"`)) ?? false
}

function shellRoutes({ event, call }: RouteInput): Route[] {
  const senders = new Map<Invocation | null, Receiver[]>()
  for (const contact of contactsOf({ event, call }))
    senders.set(contact.by, [...(senders.get(contact.by) ?? []), ...receiversOf([contact])])
  for (const command of call.commands)
    if (!senders.has(command) && isUploader(command)) senders.set(command, [serviceOf(command)])
  if (senders.size === 0) return []

  const files = new Map<Invocation | undefined, FileUse[]>()
  for (const file of call.files) if (!files.get(file.by)?.push(file)) files.set(file.by, [file])
  const uploadsOf = (command: Invocation, isGiven: (file: FileUse) => boolean): Upload[] =>
    (files.get(command) ?? []).filter(isGiven).map(({ path }) => ({ path, filters: [] }))

  const flow = new Flow<Cargo>(call, (command, { input, args, file }) => {
    const { program } = command
    // What a network program prints is the answer, and not the request.
    if (senders.has(command) || INSPECTORS.has(program)) return undefined
    const printsArguments = /^(?:echo|printf|jq|jo|yq)$/.test(program)
    const own = {
      texts: [command.stdin, ...(printsArguments ? command.args : [])].filter(Boolean),
      uploads: uploadsOf(command, (used) => givesContent(used, event.toolName)),
    }
    const { texts, uploads } = joined([own, input, file, printsArguments ? args : undefined])
    if (texts.length + uploads.length === 0) return undefined
    const filter = uploads.length > 0 && filterOf(command)
    if (!filter) return { texts, uploads }
    return { texts, uploads: uploads.map((one) => ({ ...one, filters: [...one.filters, filter] })) }
  })
  return call.programs.flatMap((command) => {
    const receivers = senders.get(command)
    if (!receivers) return []
    const { input, args, file } = flow.arrivals.get(command)!
    const uploaded = uploadsOf(command, (used) => isUploadedBy(command, used))
    const carried = joined([{ texts: [], uploads: uploaded }, input, args, file])
    const texts = [...command.args, command.stdin, ...variablesOf(command), ...carried.texts]
    return { texts, uploads: carried.uploads, receivers }
  })
}

/** The ways by which a call's text and files reach the network. Most calls have none. */
export function routesOf(input: RouteInput): Route[] {
  const server = mcpServer(input.event.toolName)
  if (input.call.programs.length === 0) return toolRoutes(input, server)
  return [...shellRoutes(input), ...(server === undefined ? [] : toolRoutes(input, server))]
}
