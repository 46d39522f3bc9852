import type { Candidate } from './candidate'

let leads: RegExp | undefined

/** What git writes on a line before an author's address. */
function leadPattern(): RegExp {
  const name = String.raw`[^<>@\n]{0,80}`
  const graph = String.raw`^[ *|/\\]*`
  const hash = (length: string) => String.raw`(?=\d*[a-f])[\da-f]{${length}}`
  const forms = [
    // The headers of `log`, `show` and tags, and a message's trailers.
    String.raw`(?:${graph}|")(?:Author|Commit|Committer|Tagger): ${name}`,
    String.raw`\b(?:[Aa]uthored|AUTHORED|[Ss]igned-[Oo]ff|(?:[Rr]eview|[Aa]ck|[Tt]est|[Rr]eport|[Ss]uggest|[Hh]elp|[Dd]evelop|[Aa]pprov)ed)-[Bb][Yy]: ${name}`,
    // Raw objects, `blame --porcelain` and the commands that set an author.
    String.raw`${graph}(?:author|committer|tagger)(?:-mail)? ${name}<`,
    String.raw`--author[= ]["']?${name}<`,
    String.raw`\bgit .*\buser\.email[= ]["']?`,
    // `blame -e`, `shortlog -se`, and formats of one line that start with the hash.
    String.raw`^\^?[\da-f]{7,40} [^(]{0,120}\(<`,
    String.raw`^ {2,6}\d{1,4}\t[A-Za-z\u00c0-\uffff][^<>@\n,:\t]{0,60} <`,
    String.raw`${graph}${hash('7,12')}[ |\t][^<>@\n]{0,160}<`,
    String.raw`${graph}(?:${hash('7')}|${hash('40')})[ |\t][^@\n]{0,160}`,
  ]
  return new RegExp(`(?:${forms.join('|')})<?$`)
}

/** Whether an address stands where git names who made a commit. */
export function isCommitAuthor(candidate: Candidate): boolean {
  const before = candidate.before(300)
  const line = before
    .slice(before.lastIndexOf('\n') + 1)
    .split('\\n')
    .at(-1)!
  return (
    (leads ??= leadPattern()).test(line) ||
    // A heading of `shortlog -e`, a raw line with its time, and the head of a patch.
    /^> (?:\(\d+\):|\d{10} [+-]\d{4})/.test(candidate.after()) ||
    (line.startsWith('From: ') && /From [\da-f]{40} .*\r?\nFrom: .*$/.test(before))
  )
}
