/** Where a URL, or a bare host with or without a port and a path, points. */
export interface Address {
  /** In lower case. Empty if none is written. */
  scheme: string
  /** In its one usual spelling. Null if only the running shell knows it, and for a `file:` URL. */
  host: string | null
  /** Without the query and the fragment. */
  path: string
}

const MAX_HOST_LENGTH = 1000

/** IPv6 has several prefixes behind which the last 32 bits are an IPv4 address. */
function embeddedIpv4(ipv6: string): string | null {
  const [, high, low] = /^(?:::(?:ffff:(?:0:)?)?|64:ff9b::)(\w{1,4}):(\w{1,4})$/.exec(ipv6) ?? []
  if (!high || !low) return null
  const groups = [high, low].map((group) => parseInt(group, 16))
  return groups.flatMap((group) => [group >> 8, group & 255]).join('.')
}

/** Undoes case, percent signs, trailing dots and the many ways to write an IP address. Null if it is no host. */
export function normalHost(written: string): string | null {
  if (written.length > MAX_HOST_LENGTH || /[\s/\\@?#]/.test(written)) return null
  const bare = written.replace(/^\[(.*)\]$/, '$1').replace(/\.+$/, '')
  const url = bare.includes(':') ? `http://[${bare.replace(/%.*/, '')}]` : `http://${bare}`
  try {
    const host = new URL(url).hostname.replace(/^\[|\]$|\.+$/g, '')
    return /^[\w.:-]+$/.test(host) ? (embeddedIpv4(host) ?? host) : null
  } catch {
    return null
  }
}

export function addressOf(text: string): Address {
  const url = text.trim().replace(/[\t\r\n]/g, '')
  const [start = '', name = ''] = /^(?:([a-z][a-z\d+.-]*):(?=[\\/]))?[\\/]*/i.exec(url) ?? []
  const scheme = name.toLowerCase()
  const [rest = ''] = url.slice(start.length).split(/[?#]/, 1)
  if (scheme === 'file') return { scheme, host: null, path: `/${rest.replace(/^localhost\//, '')}` }
  const [authority = ''] = rest.split('/', 1)
  const place = authority.slice(authority.lastIndexOf('@') + 1)
  const host = normalHost(/^\[[^\]]*\]|^[^:\\]*/.exec(place)![0]) ?? normalHost(place)
  return { scheme, host, path: rest.slice(authority.length) || '/' }
}

/** A browser ends the host at a backslash, and curl takes that for part of a user's name. Both count. */
export function readingsOf(text: string): Address[] {
  const [literal, slashed] = [addressOf(text), addressOf(text.replaceAll('\\', '/'))]
  return literal.host === slashed.host ? [literal] : [literal, slashed]
}

/** Whether a normalised host is this machine. */
export function isLoopback(host: string | null): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|::1?)$/.test(host ?? '')
}
