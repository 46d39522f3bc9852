import type { Candidate } from '../rule'
import { isLongSecret } from './values'

const NEXT_WORD = /^(?<gap>[^]{1,100}?)(?<=[\s"'`>=/])(?=[\w+.~-]*[\dA-Z])(?=[\w+/.~-]{16})(?=\w)/
/** Words that only carry a value from its name: `default = `, `String::from(`, `<string>`. */
const CARRIERS =
  /<\/key>|!!str|\b(?:android:|translatable="false"|(?:os\.)?(?:getenv|environ\.get)\("\w+"|(?:value|default|content|body|string|str|from|new|as|is)\b|for \w+ is\b)|^ \(\w+\):|^ ?[(=]{1,2}["'][\w@.-]{1,40}["'],/gi
const SIGNS = /^[\s"'`\\()[\]{<>=:|,@*-]*$/
/** A list of names, or the next line of something else. */
const UNRELATED = /^["'`]?[)\]]*(?:,?[ \t]*\r?\n|, ?[\w[{(])|^["'`]?:?\s*\n\s*["'`]?$|\n\s*\n/

/** A long random value that follows a secret's name in a syntax that has no link of its own. */
export function readNearby(text: string, from: number): Candidate | null {
  const gap = NEXT_WORD.exec(text.slice(from, from + 140))?.groups!.gap
  if (!gap || UNRELATED.test(gap) || !SIGNS.test(gap.replace(CARRIERS, ''))) return null
  const start = from + gap.length
  const value = /^[\w+/.~-]*[\w+/-]={0,2}(?=\.?(?:$|[\s"'`<\\|,)]))/.exec(
    text.slice(start, start + 1024),
  )?.[0]
  if (!value || !isLongSecret(value)) return null
  return { start, end: start + value.length, confidence: 'medium' }
}
