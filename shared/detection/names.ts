// In a path, a branch or an id, a value is joined to its neighbours, where prose would have a space.
import { findCredentials, findPossibleCredentials } from './credentials/find-credentials'
import type { Libraries } from './libraries'
import type { Found } from './model'
import { findPersonal } from './personal'

/** No vendor's prefix is longer. */
const PREFIX_REACH = 24
/** Other types are told from build numbers and versions only by the words around them. */
const DISTINCT_TYPES = ['us_ssn', 'us_itin', 'credit_card', 'iban', 'phone_number', 'email']

const blanked = (text: string) => ' '.repeat(text.length)

/** As in `fix_ghp_…`, and in `-work-ghp-…`, which is how Claude Code spells a folder's path. */
function joinedCredentials(name: string): Found[] {
  const runs = [...name.matchAll(/[A-Za-z\d]{16,}/g)]
  if (runs.length === 0) return []
  const isRandom = ({ value }: Found) => /(?=[A-Za-z]*\d|[a-z]*[A-Z]{2})[A-Za-z\d]{16}/.test(value)
  const found = findPossibleCredentials(name).filter(isRandom)
  for (const { index, 0: run } of runs) {
    for (let at = Math.max(1, index - PREFIX_REACH); at <= index; at++) {
      if (!'-_.'.includes(name[at - 1]!)) continue
      const word = name.slice(at, index + run.length)
      for (const spelling of [word, word.replaceAll('-', '_')])
        for (const hit of findCredentials(spelling))
          if (hit.start === 0 && hit.confidence === 'high')
            found.push({ ...hit, start: at, end: at + hit.end })
    }
  }
  return found
}

/** As in `ssn_<number>_scan.pdf`. */
function joinedPersonal(name: string, libraries: Libraries): Found[] {
  const rest = name.replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi, blanked)
  if (!/@|\d(?:[ .()-]{0,2}\d){8}/.test(rest)) return []
  const apart = rest
    // The extension of a file that is named after an email address
    .replace(/(?<=@[\w.-]{1,80}\.(?:com|org|net|edu|gov|[a-z]{2}))\.[a-z]{2,5}\b(?!\.)/g, blanked)
    .replace(/[/\\]|__|(?<=[A-Za-z])[-_](?=[\d+])|(?<=\d)[-_.](?=[A-Za-z])/g, blanked)
  // One bare number in ten passes a card's checksum, so it takes a word or its grouping to count.
  const counts = ({ type, confidence, value }: Found) =>
    DISTINCT_TYPES.includes(type) &&
    (confidence === 'high' || (confidence === 'medium' && /\D/.test(value)))
  return findPersonal(apart, libraries).filter(counts)
}

/** The values in a name that the detectors pass over because of what they are joined to. */
export function findJoined(name: string, libraries: Libraries): Found[] {
  return [...joinedCredentials(name), ...joinedPersonal(name, libraries)]
}
