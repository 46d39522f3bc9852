import { LeakSearch } from '../detection/leaks/search'
import type { Found } from '../detection/model'
import type { Call } from './call'
import type { CheckContext } from './context'
import type { HookEvent } from './event'
import { leaksAmong, locatorFor, type Leak } from './found-leaks'
import { destinationsIn, isLiveCredential, nameOf } from './sent/destinations'
import { routesOf } from './sent/routes'
import { searchUploads } from './sent/uploads'
import { textSourceOf } from './text-source'

export interface CallLeak extends Leak {
  /** The hosts and servers that the call takes it to, other than in ordinary use. Masked. */
  destinations?: string[]
  /** It is in a file that the call uploads, and not in the call itself. */
  isUploaded?: boolean
}

interface Input {
  event: HookEvent
  /** The tool's name, where it is safe to log. */
  tool: string
  call: Call
}

const MAX_DESTINATIONS = 20

function search({ event, tool, call }: Input, context: CheckContext): CallLeak[] {
  const { host, scanner } = context
  const searcher = new LeakSearch(context.leaks.detectors)
  const source = () => textSourceOf(event.toolName, event.input, 'input')
  const hits = searcher.findWithPlaces(event.input, locatorFor(source, event, searcher, context))
  const values = hits.map(({ found }) => found)
  const common = { tool: tool || null, project: event.project }
  // The model wrote the input, so it has the value even if the call is refused.
  const written = leaksAmong(
    hits,
    { ...common, value: event.input, origin: 'input', exposure: 'reached' },
    context,
  )
  if (call.files.length === 0 && !values.some(isLiveCredential)) return written
  const routes = routesOf({ event, call })
  if (routes.length === 0) return written

  // A decoy can be part of a host, in a spelling that the scanner does not know.
  const shown = (names: string[]) =>
    names.length > 0 && scanner.hits([event.toolName, event.input]).length > 0
      ? ['a host that is not shown']
      : [...new Set(names)].slice(0, MAX_DESTINATIONS)
  const inInput = destinationsIn(routes, values, searcher)
  const leaks = written.map((leak): CallLeak => {
    const destinations = shown(inInput.get(leak.found) ?? [])
    return { ...leak, destinations }
  })
  const isNew = (found: Found, names: string[]) =>
    !leaks.some(
      ({ found: { value }, destinations = [] }) =>
        value === found.value && names.every((name) => destinations.includes(name)),
    )
  for (const { path, text, credentials } of searchUploads(routes, event.project, host, searcher)) {
    const place = () => (scanner.hits(path).length > 0 ? '(withheld)' : searcher.masked(path))
    const uploaded = [...credentials.keys()].map((found) => ({ found, spot: { place: place() } }))
    const passage = { ...common, value: text, origin: 'upload', exposure: 'withheld' } as const
    for (const leak of leaksAmong(uploaded, passage, context)) {
      const receivers = [...new Set(credentials.get(leak.found))]
      const destinations = shown(receivers.map((one) => nameOf(one, values, searcher)))
      if (isNew(leak.found, destinations)) leaks.push({ ...leak, destinations, isUploaded: true })
    }
  }
  return leaks
}

const known = new WeakMap<Call, CallLeak[]>()

/** The sensitive values in a call and in the files that it uploads. The policy and the records share one search. */
export function leaksOfCall(input: Input, context: CheckContext): CallLeak[] {
  const leaks = known.get(input.call) ?? search(input, context)
  known.set(input.call, leaks)
  return leaks
}
