import { isOwnHost } from '#shared/detection/credentials/vendors/hosts'
import type { LeakSearch } from '#shared/detection/leaks/search'
import { leakType } from '#shared/detection/leaks/types'
import { maskValue } from '#shared/detection/mask'
import type { Found } from '#shared/detection/model'
import { addressOf, isLoopback } from '../addresses'
import { isUrl } from '../shell/destinations'
import type { Receiver, Route } from './routes'

/** Development defaults and doubtful hits are not worth stopping a call for. */
export const isLiveCredential = (found: Found) =>
  (found.class ?? leakType(found.type).class) === 'secret' && found.doubt === undefined

/** A vendor's key that goes to that vendor, and anything that stays on this machine, is in ordinary use. */
export const strangersAmong = (receivers: Receiver[], { type }: Found) =>
  receivers.filter(({ host }) => host === null || !(isLoopback(host) || isOwnHost(type, host)))

const isDatabaseServer = ({ name }: Receiver) =>
  /^the MCP server .*(?:sql|postgres|mongo|redis|db\b|database)/i.test(name)

/** Of a route's receivers, those that get a value which stands in `texts`. */
function receiversOf(found: Found, texts: string[], { receivers }: Route): Receiver[] {
  if (!texts.every((text) => isUrl(text) && !/\s/.test(text))) return receivers
  const hosts = new Set(texts.map((url) => addressOf(url).host))
  const named = receivers.filter(({ host }) => host !== null && hosts.has(host))
  // A URL's own password logs in to that URL's host, also where an MCP server makes the connection.
  const isLogin = found.type.endsWith('url_credentials')
  if (isLogin && (named.length > 0 || receivers.some(isDatabaseServer))) return []
  // What stands in one URL does not go to the program's other URLs.
  return named.length > 0 ? named : receivers
}

/** A host is in lower case, where the detectors would miss a value that is part of it. */
export function nameOf({ name }: Receiver, values: Found[], search: LeakSearch): string {
  const shown = values.reduce(
    (rest, { value }) =>
      value.length < 8 ? rest : rest.replaceAll(value.toLowerCase(), () => maskValue(value)),
    name,
  )
  return search.masked(shown)
}

/** Where the routes take each of the credentials in a call's input, other than in ordinary use. */
export function destinationsIn(
  routes: Route[],
  values: Found[],
  search: LeakSearch,
): Map<Found, string[]> {
  const destinations = new Map<Found, string[]>()
  for (const found of values.filter(isLiveCredential)) {
    // An encoded value is not in its text as it stands.
    const holds = (text: string) =>
      text.includes(found.value) || search.inText(text).some(({ value }) => value === found.value)
    const receivers = routes.flatMap((route) => {
      const texts = route.texts.filter(holds)
      return texts.length > 0 ? strangersAmong(receiversOf(found, texts, route), found) : []
    })
    const names = [...new Set(receivers)].map((receiver) => nameOf(receiver, values, search))
    if (names.length > 0) destinations.set(found, [...new Set(names)])
  }
  return destinations
}
