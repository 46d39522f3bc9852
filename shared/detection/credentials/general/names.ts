/**
 * What a name says of its value. A `password` can be anything that a person types, a `token` is
 * usually made by a machine, and a `hint` counts only with a long random value.
 */
export type NameKind = 'password' | 'token' | 'hint'

const words = (list: string) => new Set(list.split(' '))

/** Matches these words, and any word with one of these endings. Patterns would be slow to compile. */
function wordOrEnding(list: string, endings: string) {
  const [whole, ends] = [words(list), endings.split(' ')]
  return (word: string) => whole.has(word) || ends.some((ending) => word.endsWith(ending))
}

const isPassword = wordOrEnding(
  'pass dbpass requirepass masterpass adminpass rootpass userpass smtppass sshpass storepass keypass pw psw pswd psk',
  'password passwd passwort passphrase passcode secret pwd',
)
const isToken = wordOrEnding(
  'pat cred creds credential credentials',
  'token apikey accesskey secretkey privatekey authkey appkey masterkey licensekey accountkey',
)
const isHint = wordOrEnding(
  'keys tokens secrets passwords auth api sig signature sid salt jwt hmac bearer sk license licence access private login',
  'key sess session sessid sessionid',
)
const HINT_PAIRS = words(
  'secret_id sess_id session_id access_code license_code licence_code auth_code',
)
const KEY_PURPOSES = words(
  'api access secret private priv auth app application client consumer master admin encryption signing license licence subscription account service shared session deploy write hmac jwt aes',
)
const NOT_SECRET = words(
  'public pub publishable site cache foreign sort partition idempotency page next continuation cancellation sync object row storage translation routing gpg host pgp dedup dedupe restore recv lookup index unique lock verifier socket websocket',
)
/** Words after the secret one that leave it the subject of the name. */
const VARIANTS = words(
  'value val base str string text plain raw hex b data prod production dev test staging live old new v',
)
/** Words after the secret one that make the name about something else. */
const PROPERTIES = words(
  'id ids name names type types kind path file dir url uri endpoint host port length len size min max count limit hash digest sha md checksum fingerprint field label prompt hint message msg error err regex regexp pattern policy ttl expiry expires expiration timeout lifetime header prefix suffix ref arn env var param method mode provider algorithm alg format version enabled required reset code codes map chars address user username email domain region stdin command cmd helper store manager scope scopes rounds encoder strength',
)

function kindOfWord(word: string, previous = ''): NameKind | null {
  if (isPassword(word)) return 'password'
  if (isToken(word) || (word === 'key' && KEY_PURPOSES.has(previous))) return 'token'
  return isHint(word) ? 'hint' : null
}

export const isConstantCase = (name: string) => /^[A-Z_][A-Z\d_]*$/.test(name)

function classify(name: string): NameKind | null {
  const parts = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((w) => w.toLowerCase())
  while (VARIANTS.has(parts.at(-1) ?? '')) parts.pop()
  if (HINT_PAIRS.has(parts.slice(-2).join('_'))) return 'hint'
  for (let at = parts.length - 1; at >= 0 && at >= parts.length - 3; at--) {
    const kind = kindOfWord(parts[at]!, parts[at - 1])
    if (kind) {
      const isPublic = kind !== 'password' && NOT_SECRET.has(parts[at - 1] ?? '')
      if (isPublic || ['pubkey', 'publickey'].some((word) => name.toLowerCase().includes(word)))
        return null
      if (at === parts.length - 1) return kind
      // DB_PASSWORD_REPLICA is a password, but passwordInput is not, and api_base_commit is nothing.
      if (kind === 'hint') return parts[at] === 'key' ? kind : null
      return isConstantCase(name) ? kind : 'hint'
    }
    if (PROPERTIES.has(parts[at]!)) return null
  }
  return null
}

const known = new Map<string, NameKind | null>()

export function kindOfName(name: string): NameKind | null {
  let kind = known.get(name)
  if (kind === undefined) {
    if (known.size >= 2048) known.clear()
    // A slice of a text would keep all of that text in memory.
    known.set(name.split('').join(''), (kind = classify(name)))
  }
  return kind
}
