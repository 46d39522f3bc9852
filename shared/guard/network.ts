import { isRecord } from '../util/records'
import { readingsOf, type Address } from './addresses'
import type { Call } from './call'
import type { HookEvent } from './event'
import { destinationsOf, type Destination } from './shell/destinations'
import type { Invocation } from './shell/invocations'
import { toolKind } from './tool-kinds'
import { hostIn } from './summary/parts'

export { isLoopback } from './addresses'

/** One place that a call contacts. Its path can hold a secret, so only its host is safe to store. */
export interface Contact extends Address, Omit<Destination, 'target'> {
  /** Null when it is the tool itself, such as a fetch or MCP tool. */
  by: Invocation | null
  /** The host as it may be stored. Null for a word that may be anything. */
  shownHost: string | null
}

const URL_KEY = /(?:ur[li]s?|href|links?|endpoint|address|webhook|target|source)$/i
const BODY_KEY = /^(?:body|data|json|payload|form|files?|content)$/i
const MAX_DEPTH = 4

function urlsIn(value: unknown, key: string, depth: number): string[] {
  if (typeof value === 'string') {
    const hasScheme = /^\s*(?:[a-z][a-z\d+.-]*:[\\/]{2}|(?:file|https?):[\\/])/i.test(value)
    const isBareHost = /^urls?$/i.test(key) && /^[\w[][^\s/]*[.:]/.test(value)
    return URL_KEY.test(key) && (hasScheme || isBareHost) ? [value] : []
  }
  if (depth === MAX_DEPTH) return []
  if (Array.isArray(value)) return value.flatMap((item) => urlsIn(item, key, depth + 1))
  if (!isRecord(value)) return []
  return Object.entries(value).flatMap(([name, inner]) => urlsIn(inner, name, depth + 1))
}

export function toolDestinations({ toolName, input }: ToolCall): Destination[] {
  const kind = toolKind(toolName)
  if (!isRecord(input) || kind === 'edit' || kind === 'patch') return []
  const targets = urlsIn(input, '', 0)
  // A fetch tool that has no argument for the URL finds it in its prompt.
  if (targets.length === 0 && /fetch/i.test(toolName) && typeof input.prompt === 'string')
    targets.push(...(input.prompt.match(/\b(?:https?|file):\/\/[^\s"'<>)]+/gi) ?? []))
  const sendsData = Object.entries(input).some(([key, value]) => BODY_KEY.test(key) && value)
  const named = /(?:http|request|api)[_-](put|patch|delete)$/i.exec(toolName)?.[1]
  const given = typeof input.method === 'string' ? input.method : named
  const method = given?.toUpperCase() ?? (sendsData ? 'POST' : 'GET')
  return targets.map((target) => ({ target, method, sendsData }))
}

type ToolCall = Pick<HookEvent, 'toolName' | 'input'>

const contacts = (by: Invocation | null, destinations: Destination[]): Contact[] =>
  destinations.flatMap(({ target, ...request }) =>
    readingsOf(target).map((address) => ({
      by,
      ...address,
      ...request,
      shownHost: hostIn(target),
    })),
  )

const known = new WeakMap<Call, Contact[]>()

/** The places that a call plainly contacts, judged by its text alone. Dry runs contact none. */
export function contactsOf({ event, call }: { event: ToolCall; call: Call }): Contact[] {
  if (call.programs.length === 0) return contacts(null, toolDestinations(event))
  const found = known.get(call) ?? call.commands.flatMap((by) => contacts(by, destinationsOf(by)))
  known.set(call, found)
  return found
}
