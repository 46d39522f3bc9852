import { basename } from 'node:path'
import { rotationOf } from './rotation'

export const NOT_A_LOG =
  'not a fullsend findings log or a Canary leaks log (expected one JSON object per line)'

/** How much of a file that merely lies in a folder is searched for a known line. */
export const SNIFF_BYTES = 256 * 1024

/** The name never decides the format, only how hard to look and whether a miss is worth a word. */
export function hasLogName(path: string): boolean {
  return /^(findings|leaks)\.jsonl(\.gz)?$/.test(basename(rotationOf(path)?.live ?? path))
}
