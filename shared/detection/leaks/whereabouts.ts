import { isInside } from '#shared/util/paths'

/** What a call says about the text that it carries or returns. Paths are as they were written. */
export interface TextSource {
  /** The one file that the text is of, or the one file or folder that was searched. */
  file: string | null
  /** The line of that file at which the text starts. */
  firstLine: number | null
  /** Where relative paths start. */
  folder: string
  /** How the text itself names files: `path:12:` before a line, or headers as in a diff. */
  naming: 'none' | 'prefixes' | 'headers'
}

export const NO_SOURCE: TextSource = { file: null, firstLine: null, folder: '.', naming: 'none' }

export interface Spot {
  place: string | null
  line?: number
}

export type Locate = (text: string, offset: number) => Spot

interface Line {
  start: number
  /** What the header above it says. */
  file?: string
  number?: number
}

/** A header's file holds while lines keep to the form of what it heads. */
function headerIn(line: string): { file: string; isBody: (next: string) => boolean } | null {
  const changed = /^(?:\+\+\+ b\/|--- a\/|\*\*\* (?:Add|Update) File: )([^\t\r]+)/.exec(line)?.[1]
  if (changed) return { file: changed, isBody: (next) => /^[-+ @\\]/.test(next) }
  const end = /<<-? ?["']?(\w+)/.exec(line)?.[1]
  const written = end && /(?:^|&& |; )cat [^|;&>]*>>? ?["']?([^\s"'<|;&$]+)[^|]*$/.exec(line)?.[1]
  return written ? { file: written, isBody: (next) => next.trim() !== end } : null
}

const MAX_NAMING_LENGTH = 500

// oxlint-disable-next-line no-control-regex
const withoutColours = (text: string) => text.replace(/\x1b\[[\d;]*[mK]/g, '')

function linesOf(text: string, hasHeaders: boolean): Line[] {
  let start = 0
  let header: ReturnType<typeof headerIn> = null
  let next: number | undefined
  return text.split('\n').map((whole) => {
    const line: Line = { start }
    start += whole.length + 1
    if (!hasHeaders) return line
    const content = withoutColours(whole.slice(0, MAX_NAMING_LENGTH))
    const opened = headerIn(content)
    if (opened || !header?.isBody(content)) {
      header = opened
      next = undefined
      return line
    }
    line.file = header.file
    const hunk = /^@@ -[\d,]+ \+(\d+)/.exec(content)
    if (hunk) next = Number(hunk[1])
    else if (next !== undefined && /^[+ ]/.test(content)) line.number = next++
    return line
  })
}

function indexAt(lines: Line[], offset: number): number {
  let [low, high] = [0, lines.length - 1]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (lines[middle]!.start <= offset) low = middle
    else high = middle - 1
  }
  return low
}

/** Reads `path:12:`, `path-12-` and `path:`. A word with no dot or slash is a key, not a file. */
function prefixIn(lead: string): { file: string; line?: number } | null {
  const [, file = '', , line] =
    /^((?:[A-Z]:)?[^\s:="']+)(:)(\d+):/.exec(lead) ??
    /^((?:[A-Z]:)?[^\s:="']+?\.\w+)(-)(\d+)-/.exec(lead) ??
    /^((?:[A-Z]:)?[^\s:="']+):(?!\/\/)/.exec(lead) ??
    []
  return /[./\\]/.test(file) ? { file, line: Number(line) || undefined } : null
}

/** Gives a path as it may be stored, or null if it may not. */
type Resolve = (folder: string, path: string) => string | null

function locator({ file, firstLine, folder, naming }: TextSource, resolve: Resolve): Locate {
  const places = new Map<string, string | null>()
  const placeOf = (path: string) => {
    if (!places.has(path)) places.set(path, resolve(folder, path))
    return places.get(path) ?? null
  }
  const place = file === null ? null : placeOf(file)
  if (naming === 'none' && firstLine === null) return () => ({ place })

  let last: { text: string; lines: Line[] } | undefined
  return (text, offset) => {
    if (last?.text !== text) last = { text, lines: linesOf(text, naming === 'headers') }
    const index = indexAt(last.lines, offset)
    const { start, file: headed, number } = last.lines[index]!
    if (headed) return { place: placeOf(headed), line: number }
    if (naming !== 'prefixes')
      return { place, line: firstLine === null ? undefined : firstLine + index }

    const lead = withoutColours(text.slice(start, Math.min(offset, start + MAX_NAMING_LENGTH)))
    const prefix = prefixIn(lead)
    const named = prefix && placeOf(prefix.file)
    // In one file's own lines, `db.password:` only looks like a path.
    if (named && (place === null || isInside(named, place)))
      return { place: named, line: prefix.line }
    return { place, line: Number(/^(\d+)[:-]/.exec(lead)?.[1]) || undefined }
  }
}

/** Finds the file and line of a value. Most texts hold none, so the source is worked out at the first. */
export function lazyLocator(source: () => TextSource, resolve: Resolve): Locate {
  let locate: Locate | undefined
  return (text, offset) => (locate ??= locator(source(), resolve))(text, offset)
}
