import type { Libraries } from '../libraries'
import type { Confidence, Found } from '../model'
import { Candidate } from './candidate'
import { isAlphanumeric, isEscape } from './characters'
import { isCommitAuthor } from './commit-authors'
import { isCredit } from './credits'
import type { PersonalRule } from './rule'

// Ranges and no i flag: \p{L} and case folding each take a millisecond to compile.
const DOMAIN =
  /(?:[A-Za-z\d\u00c0-\u1fff\u3040-\ud7a3][\w\u00c0-\u1fff\u3040-\ud7a3-]{0,62}\.){1,6}(?:xn--[a-z\d-]{2,30}|[A-Za-z]{2,24}|[\u0370-\u1fff\u3040-\ud7a3]{2,8})(?![\w(]|\.[a-z\d])/y
const FILE_OR_CODE =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|[cm]?[jt]sx?|json|s?css|html?|ya?ml|txt|lock|map|patch|tgz|gz|wasm|node|service|socket|timer|target|local|localdomain|length|prototype|vue|php|rb|go|java|cpp|exe|dll|pdf|log|utf)$/i
const MACHINE =
  /^\d{10}[\d.]{10,}@|^(?:git|hg|svn|mailer-daemon)@|no[-_.]?reply|do[-_.]?not[-_.]?reply|@(?:openssh\.com|libssh\.org)$|\.gserviceaccount\.com$|\.ingest\.(?:\w+\.)?sentry\.io$/i
const RESERVED_DOMAIN =
  /[@.](?:example\.[a-z.]{2,6}|example|test|invalid|localhost|(?:your|my|some)?-?(?:domain|company|site|host)\.(?:com|org|tld)|(?:foo|bar|baz|test)\.(?:com|bar)|tld)$/i
const PLACEHOLDER_NAME =
  /^(?:(?:your|my|some|new|test|first)?[._-]?(?:user|e?mail|name|address)?[._-]?(?:name|last|lastname)?\d?|[a-z]|foo|bar|baz|me|you|someone|somebody|example|admin|root|hello|info|support|contact|sender|recipient|x+|abc|(?:john|jane)[._]?doe)(?:\+\w+)?@/i
const HEADER =
  /(?:^|\n|\\n|")(?:Author|Commit|Committer|Tagger|From|To|Cc| *[A-Z][\w-]+-[bB]y): [^\n@]*$/
const NOTICE = /\b(?:Licen[sc]e|Repository|Homepage|Copyright)\b/
const COMMIT = /commit [\da-f]{7}|-[bB]y: /

export const EMAIL: PersonalRule = {
  type: 'email',
  examples: {
    yes: [
      'Write to «ann.lee+bills{}@fastmail.com».',
      'Author: A Lee <«alee{}@corp.co.uk»>',
      "email='«o'neil{}@uni.edu»'",
      '«jürgen{}@müller.de»',
      '«иван{}@почта.рф»',
      'one\\n«alee82{}@example.org»',
      'mailto:«alee{}@corp.io»?subject=x',
    ],
    no: [
      'Message-ID: <20240131093000.12345.678@mail.host.net>',
      'user@example.com',
      'logo@2x.png',
      'pkg@1.2.3',
      'pkg@1.2.3-beta.rc',
      'git@github.com:team/repo.git',
      'deploy@build.corp.io:team/repo.git',
      '12345+alee@users.noreply.github.com',
      'https://name:word@db.corp.io/main',
      'ssh deploy@build.corp.io',
      'y = weights@inputs.reshape(2)',
      'Qm?kd@Xo(t;r7@bTnq41Wu.kdrrvtzpqM)!,&',
    ],
  },
}

function isLocal(code: number, wide: boolean): boolean {
  if (code < 128) return isAlphanumeric(code) || "._%+-'".includes(String.fromCharCode(code))
  return (code >= 0xc0 && code < 0x2000) || (wide && code >= 0x3040 && code <= 0xd7a3)
}

/** Where the part before the @ starts. */
function localStart(text: string, at: number): number {
  // Chinese and Japanese put no space before an address that is written in Latin letters.
  const wide = text.charCodeAt(at - 1) >= 0x3040
  let start = at
  while (start > 0 && at - start <= 64 && isLocal(text.charCodeAt(start - 1), wide)) start--
  if (at - start > 64) return at
  if (isEscape(text, start)) start++
  while (start < at && ".%+-'".includes(text.charAt(start))) start++
  return start
}

function judge(candidate: Candidate): Confidence | undefined {
  const { value } = candidate
  if (FILE_OR_CODE.test(value) || MACHINE.test(value) || /@\d+(?:x?\.\d|x\.)/.test(value))
    return undefined
  // A login in a URL or a command, or a remote and its path.
  if (
    /(?:\/\/[^\s/"',]*|\/\/[^\s"',]*\/|\b(?:ssh|scp|sftp|rsync)(?: -\w(?: \S+)?)* )$/.test(
      candidate.before(),
    )
  )
    return undefined
  if (/^:[\w~.-]*\//.test(candidate.after())) return undefined
  // Packed data, in which any character may follow any other.
  if (!/[a-z]/.test(value) && /[!-&(-+^]$/.test(candidate.before(1))) return undefined
  if (/\.[a-z]{4,}[A-Z]$/.test(value)) return undefined
  if (RESERVED_DOMAIN.test(value)) return PLACEHOLDER_NAME.test(value) ? undefined : 'low'
  if (
    /@.\.[^.]+$(?<!@[xq]\.com)|^(?:your|my|some)[._-]?(?:user|e?mail|name)|^(?:user|name|password|foo|example|somebody|(.)\1{2,})@/i.test(
      value,
    )
  )
    return undefined

  const before = candidate.before(240)
  const line = before.slice(before.lastIndexOf('\n') + 1)
  if (HEADER.test(line)) return NOTICE.test(before) && !COMMIT.test(before) ? 'low' : 'medium'
  if (isCredit(candidate, before, line) || candidate.isIllustration) return 'low'
  // A property in camel case, after Python's matrix product.
  return /\.[a-z]+[A-Z][a-z]+$/.test(value) ? 'low' : line.endsWith('<') ? 'medium' : 'high'
}

export function findEmails(text: string, libraries: Libraries): Found[] {
  const found: Found[] = []
  for (let at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
    const start = localStart(text, at)
    if (start === at) continue
    DOMAIN.lastIndex = at + 1
    if (!DOMAIN.test(text)) continue
    const candidate = new Candidate(text, start, DOMAIN.lastIndex, libraries)
    const confidence = judge(candidate)
    if (!confidence) continue
    const hit = candidate.found(EMAIL.type, confidence)
    found.push(
      confidence !== 'low' && isCommitAuthor(candidate) ? { ...hit, isCommitAuthor: true } : hit,
    )
  }
  return found
}
