import type { Decoded } from './decoded'

/** A stretch that a reading leaves out, with what stands in its place. */
interface Cut {
  start: number
  end: number
  filler: '' | ' '
  /** The parameters and last letter of a control sequence, such as `31m`. */
  code?: string
}

/** The ways to read a text that has terminal escapes in it. */
export interface Readings {
  /** What a terminal shows. A word diff shows two texts, the old and the new. */
  shown: Decoded[]
  /** With a space wherever only a change of colour parts two words, if it does anywhere. */
  parted: Decoded[]
  /** Links' targets and window titles, which a terminal does not show. */
  hidden: Decoded[]
}

const WRITTEN_OUT = ['\\u001', '\\x1', '\\033', '\\e[', '\\e]']

const mayHaveEscapes = (text: string) =>
  text.includes('\x1b') ||
  text.includes('^[[') ||
  (text.includes('\\') && WRITTEN_OUT.some((start) => text.includes(start)))

let sequences: RegExp | undefined

function sequencePattern(): RegExp {
  const written = String.raw`(?:\\{1,4}(?:u001[bB]|x1[bB]|033|e)|\^\[)`
  const escape = String.raw`(?:\x1b|${written})`
  const bell = String.raw`\x07|\\{1,4}(?:u0007|x07|007|a)`
  return new RegExp(
    [
      String.raw`\x1b\[(?<code>[0-?]{0,64}[@-~])`,
      // Fewer forms, since a regular expression in source code can start like one.
      String.raw`${written}\[(?<writtenCode>[\d;?]{0,64}[A-HJKfhlm])`,
      String.raw`${escape}\](?<command>\d[^\x07\x1b\n\\]{0,2100}?)(?:${bell}|${escape}\\(?:(?<!\x1b.)\\)?)`,
      // The choice of character set that `tput sgr0` writes.
      String.raw`${escape}\(B`,
    ].join('|'),
    'g',
  )
}

function without(text: string, cuts: Cut[]): Decoded {
  /** Where each piece starts, in the reading and in the text. */
  const starts: number[] = []
  const sources: number[] = []
  let reading = ''
  let done = 0
  for (const { start, end, filler } of [
    ...cuts,
    { start: text.length, end: text.length, filler: '' },
  ]) {
    starts.push(reading.length)
    sources.push(done)
    reading += text.slice(done, start) + filler
    done = end
  }
  function sourceOf(at: number): number {
    let low = 0
    for (let high = starts.length; high - low > 1;) {
      const middle = (low + high) >> 1
      if (starts[middle]! <= at) low = middle
      else high = middle
    }
    return sources[low]! + at - starts[low]!
  }
  return { text: reading, source: (start, end) => [sourceOf(start), sourceOf(end - 1) + 1] }
}

/** Git brackets a changed word inside its colour: red `[-old-]`, green `{+new+}`. */
function takeInBrackets(text: string, cuts: Cut[]): void {
  for (let index = 1; index < cuts.length; index++) {
    const [open, close] = [cuts[index - 1]!, cuts[index]!]
    const brackets = open.code === '31m' ? '[--]' : open.code === '32m' ? '{++}' : undefined
    if (!brackets || close.start - open.end < 4) continue
    if (text.slice(open.end, open.end + 2) + text.slice(close.start - 2, close.start) !== brackets)
      continue
    open.end += 2
    close.start -= 2
  }
}

/** A word diff puts a red word and the green one that replaces it side by side. */
function sideOfDiff(cuts: Cut[], side: 'old' | 'new'): Cut[] {
  const kept: Cut[] = []
  for (let index = 0; index < cuts.length; index++) {
    const [red, redEnd, green, greenEnd] = [
      cuts[index]!,
      cuts[index + 1],
      cuts[index + 2],
      cuts[index + 3],
    ]
    const isChange =
      red.code === '31m' &&
      redEnd?.code === 'm' &&
      green?.code === '32m' &&
      greenEnd?.code === 'm' &&
      redEnd.end === green.start
    if (!isChange) kept.push(red)
    else {
      if (side === 'old') kept.push(red, { ...redEnd, end: greenEnd.end })
      else kept.push({ ...red, end: green.end }, greenEnd)
      index += 3
    }
  }
  return kept
}

function partingWords(text: string, cuts: Cut[]): Cut[] | undefined {
  let parted: Cut[] | undefined
  for (let first = 0, last = 0; first < cuts.length; first = ++last) {
    while (cuts[last + 1]?.start === cuts[last]!.end) last++
    const cut = cuts[first]!
    if (/\w\w/.test(text.charAt(cut.start - 1) + text.charAt(cuts[last]!.end)))
      (parted ??= [...cuts])[first] = { ...cut, filler: ' ' }
  }
  return parted
}

/** Undefined for a text with no escapes, whether raw or written out as in JSON and logs. */
export function terminalReadings(text: string): Readings | undefined {
  if (!mayHaveEscapes(text)) return undefined
  const cuts: Cut[] = []
  const hidden: Decoded[] = []
  for (const { 0: whole, index, groups } of text.matchAll((sequences ??= sequencePattern()))) {
    const { writtenCode, code = writtenCode, command } = groups!
    const movesCursor = code !== undefined && 'ABCDEFGHf'.includes(code.at(-1)!)
    cuts.push({ start: index, end: index + whole.length, filler: movesCursor ? ' ' : '', code })
    if (command === undefined || command === '8;;') continue
    const from = index + whole.indexOf(']') + 1
    hidden.push({ text: command, source: (start, end) => [from + start, from + end] })
  }
  if (cuts.length === 0) return undefined
  takeInBrackets(text, cuts)
  const old = sideOfDiff(cuts, 'old')
  const sides = old.length < cuts.length ? [old, sideOfDiff(cuts, 'new')] : [cuts]
  const parted = partingWords(text, cuts)
  return {
    shown: sides.map((side) => without(text, side)),
    parted: parted ? [without(text, parted)] : [],
    hidden,
  }
}

/** What `find` sees in each reading, with spans in the text that has the escapes. */
export function findInReadings<Span extends { start: number; end: number }>(
  readings: Decoded[],
  find: (text: string) => Span[],
): Span[] {
  return readings.flatMap((reading) =>
    find(reading.text).map((span) => {
      const [start, end] = reading.source(span.start, span.end)
      return { ...span, start, end }
    }),
  )
}
