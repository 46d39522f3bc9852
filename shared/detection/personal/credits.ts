import type { Candidate } from './candidate'
import { lastIndexIn } from './characters'

const CREDIT =
  /author|maintainer|contribut|copyright|\(c\)|©|licen[sc]e|thanks to|credits|courtesy|acknowledge?ments\n|written by|changelog|bug reports|mailing list|"(?:bugs|deprecated)"|code of conduct|vulnerabilit|security (?:issue|report|response)|signing key|notifications:\s+email:/i
const BYLINE = /\b[Bb]y (?:[A-Z][\w.-]* ){2,3}[<(]$/
const MAILING_LIST = /^bugs?-|-(?:bugs|users|devel?|sig|porters|announce|subscribe)@|@lists\./
const MANIFEST = /"(?:contributors|maintainers|authors)": ?\[[^\]]*$/

/** A name and an address in a list, a comment, or a notice's line of years. */
const isListed = (line: string) =>
  /^\s*(?:\/\/|\/?\*|#|-|")[^<(]*[<(]$|^\s+(?:19|20)\d\d(?:[-, ]+\d{2,4})*,? +[A-Z][^@]*[<(]$/.test(
    line,
  )

/** A comment of several lines, Perl's manual markup, or a doctest's output. */
const isInManual = (before: string, after: string) =>
  /(?:^|\n)[ \t]*#[ \t].*\n[ \t]*#[ \t].*$|\n \*\t.*$|(?:\b[CFL]<|E<lt>)[^\s>]*$|\n=(?:item|head\d|for) |\n *>>> .*\n.*$/.test(
    before,
  ) || /\n=(?:cut|item|head\d|back)\b/.test(after)

/** The list of holders in a copyright notice can run on for pages. */
function isInNotice(candidate: Candidate, line: string): boolean {
  const before = candidate.before(6000)
  const notice = lastIndexIn(before, 'Copyright')
  if (notice < 0) return false
  const since = before.slice(notice)
  if (/[<(]$/.test(line) && !/\n\s*\n/.test(since)) return true
  // Names can also close a licence's text.
  return since.length < 1500 && /warrant(?:y|ies)[^]*(?:permission|distribut)/i.test(since)
}

/** Whether an address is published to credit or reach those who made a piece of software. */
export function isCredit(candidate: Candidate, before: string, line: string): boolean {
  return (
    isListed(line) ||
    /^>? mail(?:ing)? list/.test(candidate.after()) ||
    BYLINE.test(line) ||
    MAILING_LIST.test(candidate.value) ||
    (line.includes('"') && MANIFEST.test(candidate.before(2000))) ||
    CREDIT.test(before) ||
    line.endsWith('&lt;') ||
    isInManual(before, candidate.after(240)) ||
    isInNotice(candidate, line)
  )
}
