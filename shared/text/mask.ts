import { printable } from './printable'

export const MASK = '••'

/** First two and last two characters; nothing at all of a value short enough to guess from them. */
export function maskValue(value: string): string {
  const chars = Array.from(value)
  return chars.length < 8 ? MASK : `${chars.slice(0, 2).join('')}${MASK}${chars.slice(-2).join('')}`
}

const SECRET_WORD = String.raw`(?:token|secret|pass(?:word|wd|phrase)?|pwd|credentials?|signature|(?:api|access|private|_)[_-]?key|sess(?:ion)?[_-]?id)`
const VALUE = String.raw`(?:\\"(?:(?!\\").)*(?:\\")?|"(?:\\.|[^"\\])*"?|'[^']*'?|[^\s"'&;]+)`
const QUOTE = String.raw`\\?["']?`
/** To the end of the header: a quote belongs to it only where it opens a parameter's value. */
const HEADER_VALUE = String.raw`(?:=\\?"[^"\r\n]{0,1024}"|[^"'\r\n])+`
const pattern = (source: string) => new RegExp(source, 'gi')

// In each pattern, group 1 is kept and the rest of the match is masked.

/** The password runs to the last @ before the host, since people leave @, / and # unescaped. */
const BEFORE_AT_SIGN = [
  /(:\\?\/\\?\/[^\s:/?#]{0,256}:)(?!\d{1,5}[/?\s])\S{1,512}(?=@)/g,
  /(:\/\/)[^\s:/?#@]{16,512}(?=@)/g,
]

const CREDENTIALS = [
  // A log keeps only the start of a command, which can end inside the password.
  /(:\/\/[^\s:/?#@[]{1,256}:)(?!\d{1,5}$)[^\s@/]{1,256}$/g,
  /((?:[?&#;]|%3F|%26)[\w.%-]{0,40}(?:key|sig|auth|code|jwt|pw|sid|session|authorization|token|secret|password)(?:\[\d*\])?(?:=|%3D))[^\s&#"']+/gi,
  pattern(
    String.raw`(\b(?:authorization|x-auth[\w-]{0,20})${QUOTE}\s{0,4}[:=]\s{0,4}${QUOTE}(?:(?:bearer|basic|token) )?)${HEADER_VALUE}`,
  ),
  pattern(String.raw`(\bcookie${QUOTE}\s{0,4}:\s{0,4}${QUOTE})${HEADER_VALUE}`),
  /(\bbearer {1,4})[\w.~+/=-]{8,}/gi,
  pattern(String.raw`(${SECRET_WORD}(?:[_-](?:key|id|base)){0,2}\s{0,4}=\s{0,4})${VALUE}`),
  // After a colon, fullsend's own "env_secret: abcd..." is a mask already.
  pattern(
    String.raw`((?:${SECRET_WORD}|-key)(?:\\?["'] {0,4})?:\s{0,4})(?!\S{0,4}\.\.\.|\*\*\*|\[REDACTED)${VALUE}`,
  ),
  pattern(
    String.raw`((?:--[\w-]{0,30}${SECRET_WORD}|\bset aws_\w{0,20}${SECRET_WORD}) {1,4})(?!-)${VALUE}`,
  ),
  /((?:^|\s)(?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:"']{1,128}:)[^\s"']+/g,
  new RegExp(
    String.raw`(\b(?:mysql\w{0,8}\b[^|;&]{0,200}? -p|(?:sshpass|login)\b[^|;&]{0,200}? -p ?|curl\b[^|;&]{0,200}? (?:-b|--cookie) ))${VALUE}`,
    'g',
  ),
  /(\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|sk-ant-|sk-proj-|AKIA|AIza|npm_|hf_))[\w-]{16,}/g,
  /(\bsk-)[A-Za-z0-9]{20,}/g,
  /((?<![\w-])eyJ)[\w-]{8,}\.[\w.-]{8,}/g,
  /(hooks\.slack\.com\/services\/|\/api\/webhooks\/\d{1,30}\/|\/bot\d{1,20}:)[\w/-]+/g,
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)[^]+/g,
]

/** Masks passwords in URLs, and tokens in query strings, headers and command lines. */
export function maskCredentials(text: string): string {
  const patterns = text.includes('@') ? [...BEFORE_AT_SIGN, ...CREDENTIALS] : CREDENTIALS
  return patterns.reduce((masked, next) => masked.replace(next, `$1${MASK}`), text)
}

/** Something that the user typed, made safe to keep; null when it is blank. */
export function safeNote(text = ''): string | null {
  return printable(maskCredentials(text.trim())) || null
}
