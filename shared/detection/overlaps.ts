import { leakType } from './leaks/types'
import { CONFIDENCES, type Found } from './model'

/** The general types, from the one that says most about a value. Vendors' types come before them. */
const GENERAL = [
  'private_key_block',
  'jwt',
  'db_url_credentials',
  'url_credentials',
  'netrc_password',
  'password_hash',
  'auth_header',
  'generic_secret',
]
const PERSONAL = GENERAL.length

function rankOf({ type, confidence }: Found): number {
  const rank = leakType(type).class === 'secret' ? GENERAL.indexOf(type) : PERSONAL
  // A doubtful hit is not masked, so it must not displace one that would be.
  return confidence === 'low' ? rank + PERSONAL + 2 : rank
}

/** Long random text can have any short format in it by chance. */
function withoutChanceHits(sorted: Found[]): Found[] {
  let outer: Found | undefined
  return sorted.filter((hit) => {
    if (outer && hit.start > outer.start && hit.end <= outer.end) return false
    const isOpaque = hit.type === 'private_key_block' || hit.type === 'jwt'
    if (isOpaque && hit.confidence === 'high') outer = hit
    return true
  })
}

const byStart = (a: Found, b: Found) => a.start - b.start

function resolveGroup(group: Found[], from: number, to: number): Found[] {
  const ranked = group
    .map((hit) => ({ hit, rank: rankOf(hit), doubt: CONFIDENCES.indexOf(hit.confidence) }))
    .sort(
      (a, b) =>
        a.rank - b.rank || a.doubt - b.doubt || b.hit.end - b.hit.start - (a.hit.end - a.hit.start),
    )
  const kept: Found[] = []
  /** For each character, the number of the kept hit that has it, from 1. */
  const owners = new Uint32Array(to - from)
  function claim(hit: Found): boolean {
    const span = owners.subarray(hit.start - from, hit.end - from)
    const isFree = !span.some(Boolean)
    if (isFree) span.fill(kept.push({ ...hit }))
    return isFree
  }
  const displaced = ranked.filter(({ hit, rank }) => rank < PERSONAL && !claim(hit))
  for (const { start, end, name } of displaced.map(({ hit }) => hit)) {
    let owner = owners.subarray(start - from, end - from).find(Boolean)!
    if (name) kept[owner - 1]!.name ??= name
    for (let at = start; at < end; at++) {
      owner = owners[at - from] ||= owner
      const hit = kept[owner - 1]!
      hit.start = Math.min(hit.start, at)
      hit.end = Math.max(hit.end, at + 1)
    }
  }
  for (const { hit, rank } of ranked) if (rank >= PERSONAL) claim(hit)
  return kept.sort(byStart)
}

/** One hit for each value, in order. A hit grows to cover the credentials that it displaces. */
export function resolveOverlaps(hits: Found[]): Found[] {
  if (hits.length < 2) return hits
  const sorted = withoutChanceHits(hits.toSorted(byStart))
  const resolved: Found[] = []
  for (let first = 0, next = 1; first < sorted.length; first = next++) {
    const { start } = sorted[first]!
    let { end } = sorted[first]!
    while (next < sorted.length && sorted[next]!.start < end)
      end = Math.max(end, sorted[next++]!.end)
    const group = sorted.slice(first, next)
    for (const hit of group.length > 1 ? resolveGroup(group, start, end) : group) resolved.push(hit)
  }
  return resolved
}
