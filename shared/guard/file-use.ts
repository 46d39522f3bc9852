import { matchesPattern } from '../util/wildcards'
import type { Use } from './shell/argument-uses'
import type { Invocation } from './shell/invocations'
import { comparable } from '../util/paths'

export interface FileUse {
  use: Use
  /** Absolute, with links followed. */
  path: string
  /** The program that uses it, in a shell line. */
  by?: Invocation
  /** The file's next content, where the call spells it out. */
  rewrite?: (current: string) => string
}

const segmentsOf = (path: string) => comparable(path).split(/[\\/]/).filter(Boolean)

/** As in a shell, a star does not stand for a leading dot. */
function segmentMatches(pattern: string, name: string): boolean {
  return (
    pattern === name ||
    (pattern.includes('*') &&
      pattern.startsWith('.') === name.startsWith('.') &&
      matchesPattern(pattern, name))
  )
}

/** Whether a use names `target` or something in it, or takes a whole folder around it. */
export function reaches({ use, path }: FileUse, target: string): boolean {
  const [used, wanted] = [segmentsOf(path), segmentsOf(target)]
  if (used.length < wanted.length && use !== 'remove' && use !== 'send') return false
  return used.every((segment, at) => at >= wanted.length || segmentMatches(segment, wanted[at]!))
}

export const isChange = ({ use }: FileUse) => use === 'write' || use === 'remove'
