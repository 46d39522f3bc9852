import { isPlaceholder } from '../placeholders'
import { isRandom } from '../randomness'
import type { Candidate, GeneralRule } from '../rule'
import { endOf, textBefore } from './candidates'

// Between a key's lines can be anything: escapes, quotes, line numbers, file names.
const NEXT_LINE = /(?:(?!----)[^]){0,256}?(?<!\\)(?<line>(?:[A-Za-z\d+/=]|\\\/){20,16384})/y
const SHORT_LINE =
  /(?:["' ,+;\r]|\\r){0,8}(?:\n|\\{1,2}n| )(?:[\w./-]{0,80}[ :-]{0,8}\d{1,7}[→\t:|-])?[\s"'+#*>]{0,40}(?!\+\s)(?<line>[A-Za-z\d+/=]{1,64})(?= ?(?:$|[\r\n"'`\\…]|----|\.\.\.))/y
const LONGEST_KEY = 16_384

function lineAt(pattern: RegExp, text: string, at: number) {
  pattern.lastIndex = at
  const line = pattern.exec(text)?.groups?.line
  return line ? { line, start: pattern.lastIndex - line.length, end: pattern.lastIndex } : null
}

const isKeyMaterial = (line: string) =>
  /[a-z]/.test(line) && /[A-Z]/.test(line) && isRandom(line, 20)

/** The value is the base64 alone, so that a key is the same key however it is laid out. */
function bodyFrom(text: string, from: number): Candidate | null {
  let next = lineAt(NEXT_LINE, text, from)
  // An encrypted key's headers end in hexadecimal.
  if (next && !isKeyMaterial(next.line)) next = lineAt(NEXT_LINE, text, next.end)
  if (!next || !isKeyMaterial(next.line)) return null
  const { start } = next
  let { end } = next
  let value = ''
  for (
    ;
    next && !/[=(]\W*$|\w=/.test(text.slice(end, next.start));
    next = lineAt(NEXT_LINE, text, end)
  ) {
    if (value && /^[A-Z_\d]+=[^=]|^[a-f\d]+$/.test(next.line)) break
    value += next.line
    end = next.end
  }
  // The last line, and the checksum that PGP puts after it.
  for (let n = 0; n < 2 && (next = lineAt(SHORT_LINE, text, end)); n++) {
    value += next.line
    end = next.end
  }
  value = value.replaceAll('\\', '')
  const isStub = value.length < 200 && isPlaceholder(value)
  return { start, end, value, confidence: isStub ? null : value.length < 40 ? 'low' : 'high' }
}

/** A header that ends its line and has no footer, as `head -1` and `grep` show it. Code quotes it. */
function headerAlone(match: RegExpExecArray): Candidate | null {
  const end = endOf(match)
  const after = match.input.slice(end, end + 512)
  const before = textBefore(match, 200)
  const lead = /(?:^|\n)(?:[\w./~-]+:)?(?: *\d+[→\t:])?(?:[A-Z_\d]+=["']?)?(-{3,4})$/.exec(before)
  if (!lead || !/^[ \r]*(?:$|\n(?![.<[…]))/.test(after) || after.includes('-END ')) return null
  return { start: match.index - lead[1]!.length, end, confidence: 'medium', isDoubtful: true }
}

function afterHeader(match: RegExpExecArray): Candidate | null {
  const start = endOf(match)
  const body = bodyFrom(match.input, start) ?? headerAlone(match)
  if (body) return body
  const rest = match.input.slice(start, start + 512).split('----', 1)[0]!
  return rest.trim() ? { start, end: start + rest.length, confidence: null } : null
}

/** A key whose start was cut off, as by `tail`. */
function beforeFooter({ input, index }: RegExpExecArray): Candidate | null {
  const previous = input.lastIndexOf('----', Math.max(0, index - 10))
  if (input.slice(Math.max(0, previous - 48), previous + 1).includes('BEGIN')) return null
  const from = Math.max(previous + 1 && previous + 4, index - LONGEST_KEY)
  const text = input.slice(from, index)
  for (let at = 0; at < text.length;) {
    const body = bodyFrom(text, at)
    if (body && text.length - body.end < 32)
      return { ...body, start: from + body.start, end: from + body.end }
    at = body?.end ?? at + 256
  }
  return null
}

const begin = (kind: string) => `-----BEGIN ${kind}PRIVATE {}KEY-----`
const finish = (kind: string) => `-----END ${kind}PRIVATE {}KEY-----`

export const PRIVATE_KEY_RULES: GeneralRule[] = [
  {
    type: 'private_key_block',
    keywords: ['-begin ', '- begin ', 'private-lines: '],
    pattern:
      /(?<=---)- ?BEGIN [A-Z\d ]{0,30}(?:PRIVATE|SECRET) KEY(?: BLOCK)? ?-{4,5}|Private-Lines: \d{1,3}/y,
    read: afterHeader,
    examples: {
      yes: [
        `${begin('RSA ')}\n«{base64:64}\n{base64:64}\n{base64:10}==»\n${finish('RSA ')}\n`,
        `${begin('OPENSSH ')}\r\n«{base64:30}AAAAAAAAAAAA{base64:28}\r\n{base64:70}\r\nQF»\r\n${finish('OPENSSH ')}`,
        `{"pem": "${begin('')}\\n«{base64:64}\\n{base64:64}\\n{base64:8}»\\n${finish('')}\\n"}`,
        `     1→${begin('EC ')}\n     2→«{base64:64}\n     3→{base64:12}»\n     4→${finish('EC ')}`,
        `     1\t${begin('EC ')}\n     2\t«{base64:64}\n     3\t{base64:12}»\n     4\t${finish('EC ')}`,
        `${begin('RSA ')}\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,{HEX:32}\n\n«{base64:64}\n{base64:7}»`,
        `"${begin('')}\\n" +\n  "«{base64:64}\\n" +\n  "{base64:12}»\\n" +\n  "${finish('')}"`,
        `${begin('')} «{base64:64} {base64:64} {base64:4}» ${finish('')}`,
        '-----BEGIN PGP PRIVATE {}KEY BLOCK-----\nVersion: 2\n\n«{base64:64}\n{base64:8}\n={base64:4}»\n-----END',
        `«${begin('RSA ')}»`,
        `keys/deploy:1:«${begin('OPENSSH ')}»\nREADME.md:4:keys`,
        'Private-{}Lines: 1\n«{base64:48}»\nPrivate-MAC: {hex:64}',
      ],
      no: [
        `if (pem.startsWith('${begin('RSA ')}')) return parseTraditionalPrivateKeyFile(pem)`,
        `${begin('')}\n...\n${finish('')}`,
        `const HEADER = "${begin('')}"\n`,
        `# starts with ${begin('')}\n`,
        '-----BEGIN PUBLIC KEY-----\n{base64:64}\n-----END PUBLIC KEY-----',
      ],
    },
  },
  {
    type: 'private_key_block',
    keywords: ['mii', 'mhccaqee', 'mighageambmg', 'mc4caqawbqydk2v', 'b3blbnnzac1rzxktdje'],
    // How PKCS #1, PKCS #8, SEC 1 and OpenSSH keys start in base64, and enough after it to hold a secret.
    pattern:
      /(?<![\w+/])(?:MII[\w+/]{2}[AQgw]?IBA(?:AK[BC]|DANBgkqhkiG9w0BAQEFAAS)|MHcCAQEE|MIGHAgEAMBMG|MC4CAQAwBQYDK2V|b3BlbnNzaC1rZXktdjE)[\w+/]{24}/y,
    read: (match) =>
      textBefore(match, 100).includes('KEY-----') ? null : bodyFrom(match.input, match.index),
    examples: {
      yes: [
        '«MIIEpAIB{}AAKCAQEA{base64:48}»',
        'key: «MIIEvQIBADANBgkq{}hkiG9w0BAQEFAASC{base64:90}»',
      ],
      no: ['MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8A{base64:32}', "startsWith('MIIEpAIB{}AAKCAQEA')"],
    },
  },
  {
    type: 'private_key_block',
    keywords: ['-end '],
    pattern: /(?<=----)-END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/y,
    read: beforeFooter,
    examples: {
      yes: [`«{base64:64}\n{base64:64}\n{base64:8}»\n${finish('RSA ')}`],
      no: [`const FOOTER = '${finish('')}'`],
    },
  },
]
