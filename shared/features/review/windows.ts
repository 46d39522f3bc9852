/** In characters. A window is about 8,000 tokens, which small local models can hold too. */
const WINDOW = 28_000
const OVERLAP = 3000
const PIECE = 2500
const PIECE_OVERLAP = 200

/** A place in a transcript file. A line can give several entries. */
export interface Mark {
  line: number
  turn: number
}

/** A step, or a piece of a long one, masked. */
export interface Entry extends Mark {
  file: string
  step: number
  kind: string
  tool: string | null
  subagent: string | null
  isContinued: boolean
  text: string
}

/** The pieces overlap, so that a short phrase is whole in one of them. */
export function piecesOf(text: string): string[] {
  const pieces = [text.slice(0, PIECE)]
  for (let end = PIECE; end < text.length; end += PIECE - PIECE_OVERLAP)
    pieces.push(text.slice(end - PIECE_OVERLAP, end - PIECE_OVERLAP + PIECE))
  return pieces
}

/** Some CLIs take `@path` for an order to attach a file. In JSON the escape means the same sign. */
export const withoutAtSigns = (json: string) => json.replaceAll('@', '\\u0040')

/** One line of JSON, so that nothing an agent wrote can pass for another step or for the end. */
export function lineOf({ step, kind, tool, subagent, isContinued, text }: Entry): string {
  return withoutAtSigns(
    JSON.stringify({
      step,
      kind,
      tool: tool ?? undefined,
      subagent: subagent ?? undefined,
      continued: isContinued || undefined,
      text,
    }),
  )
}

/** Every entry that `isNew` is in a window, after some of what came before it. */
export function windowsOf(entries: Entry[], isNew: (entry: Entry) => boolean): Entry[][] {
  const sizes = entries.map((entry) => lineOf(entry).length + 1)
  const windows: Entry[][] = []
  let window: Entry[] = []
  let size = Infinity
  entries.forEach((entry, at) => {
    if (!isNew(entry)) return
    if (size + sizes[at]! > WINDOW) {
      let from = at
      for (size = 0; from > 0 && (from === at || size + sizes[from - 1]! <= OVERLAP);)
        size += sizes[--from]!
      windows.push((window = entries.slice(from, at)))
    }
    window.push(entry)
    size += sizes[at]!
  })
  return windows
}
