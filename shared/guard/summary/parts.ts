import { addressOf, isLoopback } from '../addresses'
import { isUrl } from '../shell/destinations'

/** Stands for whatever is left out. */
export const OMITTED = '…'

/** A longer word is left out whole. Cut short, a value in it could get past the masker. */
const MAX_WORD_LENGTH = 200

/**
 * A word in the place of a path still has to be a plain one. This turns down `name=value`, addresses,
 * `${NAME:-text}`, and `text/..`, which the disk would confirm whatever the text is.
 */
export const isPlainPath = (word: string) =>
  word !== '' &&
  word.length <= MAX_WORD_LENGTH &&
  !/[^ -~\xa1-\uffff]|["'`=;|&<>?#]|\$\(|..:|[^./\\][./\\]*[/\\]\.\.(?:$|[/\\])/.test(word)

export const isRef = (word: string) =>
  word.length <= MAX_WORD_LENGTH && /^(?:[\w./~^:+-]|@\{\w{1,8}\})+$/.test(word)

/** The host of a URL, or of `user@host`. With `allowsAlias`, a name without a dot counts too. */
export function hostIn(target: string, allowsAlias = isUrl(target)): string | null {
  const { host } = addressOf(target)
  if (host === null || host.length > MAX_WORD_LENGTH) return null
  const [, place = '', rest = ''] = /^(?:\w[\w+.-]*:\/\/)?(?:[^/?#]*@)?([^/?#]*)(.*)/s.exec(target)!
  const isFull = host.includes('.') || host.includes(':') || isLoopback(host)
  // In `https://name:pass/word@host`, what stands in the host's place is part of the login.
  const mayBeLogin = rest.includes('@') && (!isFull || place.includes(':'))
  if (mayBeLogin || !(isFull || allowsAlias) || place.includes('\\') || place.includes(' '))
    return null
  // In its own case, so that the masker still knows a value which was put in front of a domain.
  const written = place.slice(0, host.length)
  return written.toLowerCase() === host ? written : host
}

export const quoted = (path: string) => (path.includes(' ') ? `'${path}'` : path)

/** Joins words, with one mark for each run of those that are left out. */
export const joinWords = (words: string[]) =>
  words.filter((word, at) => word !== OMITTED || words[at - 1] !== OMITTED).join(' ')
