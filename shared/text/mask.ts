export const MASK = '••'

/** First two and last two characters; nothing at all of a value short enough to guess from them. */
export function maskValue(value: string): string {
  const chars = Array.from(value)
  return chars.length < 8 ? MASK : `${chars.slice(0, 2).join('')}${MASK}${chars.slice(-2).join('')}`
}

const SECRET_WORD = String.raw`(?:token|secret|passw(?:or)?d|passphrase|pwd|credentials?|signature|api[_-]?key|access[_-]?key|private[_-]?key|sess(?:ion)?[_-]?id)`
const QUOTED_OR_WORD = String.raw`"[^"]*"?|'[^']*'?|[^\s"'&;]+`

/** Group 1 is kept and the rest of the match is masked. A value may be cut off by the log. */
const CREDENTIALS = [
  // The password runs to the last @ before the host, since people leave @, / and # unescaped.
  /(:\/\/[^\s:/?#]{0,256}:)(?!\d{1,5}(?:[/?#\s]|$))\S{1,2048}(?=@)/g,
  /(:\/\/[^\s:/?#@[]{1,256}:)(?!\d{1,5}$)[^\s@/]{1,256}$/g,
  /(:\/\/)[^\s:/?#@]{16,2048}(?=@)/g,
  /([?&#;][\w.%-]{0,40}(?:key|sig|auth|code|jwt|pass|session|authorization)=)[^\s&#"']+/gi,
  /(\b(?:authorization|x-auth[\w-]{0,20})\\?["']?\s{0,4}[:=]\s{0,4}\\?["']?(?:(?:bearer|basic|token|digest|bot|apikey) {1,4})?)[^\s"']+/gi,
  /(\bbearer {1,4})[\w.~+/=-]{8,}/gi,
  /(\bcookie\s{0,4}:\s{0,4})[^"'\r\n]+/gi,
  new RegExp(
    String.raw`(${SECRET_WORD}(?:[_-](?:key|id))?\s{0,4}=\s{0,4})(?:${QUOTED_OR_WORD})`,
    'gi',
  ),
  // After a colon, fullsend's own "env_secret: abcd..." is a mask already.
  new RegExp(
    String.raw`((?:${SECRET_WORD}|-key)\\?["']?:\s{0,4})(?!\S{0,4}\.\.\.|\*\*\*|\[REDACTED)(?:${QUOTED_OR_WORD})`,
    'gi',
  ),
  new RegExp(String.raw`(--[\w-]{0,30}${SECRET_WORD} {1,4})(?!-)(?:${QUOTED_OR_WORD})`, 'gi'),
  /((?:^|\s)(?:-u|--user)[ =]["']?[^\s:"']{1,128}:)[^\s"']+/g,
  /(\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|sk-ant-|sk-proj-|AKIA|AIza|npm_|hf_))[\w-]{16,}/g,
  /(\beyJ)[\w-]{8,2048}\.[\w.-]{8,}/g,
  /(hooks\.slack\.com\/services\/)[\w/]+/g,
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)[^]+/g,
]

/** Masks passwords in URLs, and tokens in query strings, headers and command lines. */
export function maskCredentials(text: string): string {
  return CREDENTIALS.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text)
}
