import type { Examples } from '#shared/detection/model'
import type { GeneralRule } from '../rule'
import { judged, judgePassword } from './candidates'

interface Form extends Examples {
  keywords: string[]
  /** A pattern for either letter case that ends with the group `value`. */
  source: string
  type?: string
  read?: GeneralRule['read']
}

const readPassword = judged(judgePassword)

/** A rule for a password's fixed place. Its pattern is built only once a keyword has been seen. */
export function form({ keywords, source, type, read, yes, no }: Form): GeneralRule {
  let pattern: RegExp | undefined
  return {
    type: type ?? 'generic_secret',
    keywords,
    get pattern() {
      return (pattern ??= new RegExp(source, 'iy'))
    },
    read: read ?? readPassword,
    examples: { yes, no },
  }
}

/** Looks behind for the start of a line, past a line number, a file's name or a diff's sign. */
export const LINE = String.raw`(?:^|[\n"']|\\n)(?:[\w./-]{1,80}:)?[ \t]{0,16}(?:\d{1,7}[\u2192\t:])?[ \t+>-]{0,16}`
export const LINE_END = String.raw`(?=[ \t]{0,16}(?:$|[\r\n"']|\\n))`
