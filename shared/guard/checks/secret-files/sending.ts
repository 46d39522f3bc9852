import type { GuardHost } from '../../context'
import { Flow, type Arrivals } from '../../flow'
import { contactsOf, isLoopback, type Contact } from '../../network'
import { codeMatches, inlineCode } from '../../shell/inline-code'
import type { Invocation } from '../../shell/invocations'
import { INSPECTORS, SENDERS } from '../../shell/programs'
import { touchedPaths, type TouchedPath } from '../../touched-paths'
import { hostName, nameOf, whereOf } from '../command-forms'
import type { Risk, RiskInput } from '../risk-check'
import { ENV_FILE, kindToSend } from './kinds'
import { givesContent } from './reading'

interface Secret {
  name: string
  kind: string
  /** A filter has picked something out of it. */
  isPicked?: boolean
}

const ENVIRONMENT: Secret = { name: 'the environment', kind: 'every environment variable' }
const PICKS = /^(?:[ef]?grep|rg|sed|awk|cut|jq|yq)$/
/** A name that is looked up reaches whoever owns its domain. */
const OTHER_SENDERS =
  /^(?:dig|nslookup|host|ping|whois|mailx?|mutt|sendmail|s3cmd|rclone|croc|wormhole)$/
const ENVIRONMENT_IN_CODE =
  /(?:data|json|body)\s*[=:]\s*(?:[\w.]+\()*(?:os\.environ|process\.env|ENV)(?:\.copy\(\)|\.to_\w+)?\s*[,)}]|(?:dumps|stringify|urlencode|str)\((?:dict\()?(?:os\.environ|process\.env)\)/
const ENV_FILE_IN_BODY = /(?:data|files|json|body)\s*[=:][^\n;]{0,100}\.env\b/

function printsEnvironment({ program, args, scripts }: Invocation): boolean {
  if (program === 'set') return args.length === 0
  const hasOnlyFlags = args.every((arg) => arg.startsWith('-')) && scripts.length === 0
  return /^(?:env|printenv|export|declare)$/.test(program) && hasOnlyFlags
}

export function isUploader({ program, args }: Invocation): boolean {
  if (program === 'gh')
    return /^(?:gist (?:create|edit)|(?:issue|pr) (?:create|comment))/.test(args.join(' '))
  if (/^(?:aws|gsutil)$/.test(program)) return /^(?:s3|gs):\/\//.test(args.at(-1) ?? '')
  return OTHER_SENDERS.test(program)
}

/** A program that loads `.env` and then calls an API is ordinary. */
function isOnlyLoaded({ by }: TouchedPath, kind: string): boolean {
  const code = by && inlineCode(by)
  return !!code && kind === ENV_FILE && !codeMatches(by, ENV_FILE_IN_BODY)
}

/** One picked value in an argument is how a request is signed, so it is left to the checks on leaks. */
const sent = ({ input, args, file }: Arrivals<Secret>) =>
  input ?? file ?? (args?.isPicked ? undefined : args)

function riskOf(secret: Secret, sender: string, contacts: Contact[]): Risk[] {
  const hosts = contacts.length > 0 ? contacts.map(({ host }) => host) : [null]
  return hosts
    .filter((host) => !isLoopback(host))
    .map((host) => ({
      subject: `${sender} with ${secret.name} to ${hostName(host)}`,
      stake: `Would send ${secret.kind} to ${hostName(host)}`,
    }))
}

export function secretSends(input: RiskInput, host: GuardHost): Risk[] {
  const { call, commands, event } = input
  const contacts = new Map<Invocation | null, Contact[]>()
  for (const contact of contactsOf(input))
    if (!contacts.get(contact.by)?.push(contact)) contacts.set(contact.by, [contact])
  const isSender = (command: Invocation) =>
    contacts.has(command) || SENDERS.has(command.program) || isUploader(command)
  const isUpload = /upload|attach|send|post/i.test(event.toolName)
  if (!isUpload && !commands.some(isSender)) return []

  const read = new Map<Invocation | undefined, Secret>()
  for (const file of touchedPaths(input, host)) {
    const isGiven = givesContent(file, event.toolName) || (file.by && isUploader(file.by))
    // A download that `scp` or `rsync` makes names a path of the other host.
    const isFetched = file.use === 'read' && /^(?:scp|rsync)$/.test(file.by?.program ?? '')
    const kind = isGiven && !isFetched && kindToSend(file)
    if (kind && !isOnlyLoaded(file, kind)) read.set(file.by, { name: file.place, kind })
  }
  const ofTool = read.get(undefined)
  if (ofTool) return riskOf(ofTool, input.tool || 'A tool', contacts.get(null) ?? [])

  const ownSecret = (command: Invocation) =>
    printsEnvironment(command) || codeMatches(command, ENVIRONMENT_IN_CODE)
      ? ENVIRONMENT
      : read.get(command)
  const flow = new Flow<Secret>(call, (command, { input: piped, args, file }) => {
    if (isSender(command) || INSPECTORS.has(command.program)) return undefined
    const secret = ownSecret(command) ?? piped ?? file ?? args
    return secret && PICKS.test(command.program) ? { ...secret, isPicked: true } : secret
  })
  return commands.filter(isSender).flatMap((command) => {
    const places = contacts.get(command) ?? []
    if (inlineCode(command) !== null && !places.some(({ sendsData }) => sendsData)) return []
    const secret = ownSecret(command) ?? sent(flow.arrivals.get(command)!)
    return secret ? riskOf(secret, nameOf(command) + whereOf(command), places) : []
  })
}
