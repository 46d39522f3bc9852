// Finds the stretches that could be base64, base32 or hex, all in one pass.

interface Shape {
  /** Ranges, each as its first and last character. */
  symbols: string
  /** Whether any punctuation and space may come between symbols, or only line ends. */
  isLoose: boolean
  /** The symbols that the shortest value takes. */
  shortest: number
}

/** In the order of `Runs`. */
const SHAPES: Shape[] = [
  { symbols: 'AZaz/9++--__==', isLoose: false, shortest: 12 },
  { symbols: '09afAFxxXXuu', isLoose: true, shortest: 18 },
  { symbols: '09nsNSkkKK', isLoose: true, shortest: 18 },
  { symbols: 'AZ27', isLoose: true, shortest: 15 },
  { symbols: 'az27', isLoose: false, shortest: 15 },
]

/** The starts and ends of the runs of each shape. */
export type Runs = Record<'base64' | 'hex' | 'rotatedHex' | 'base32' | 'lowerBase32', number[]>

// Each shape counts its symbols in six bits of one number. With the bias added, the top bit of a
// count is set once the run is long enough.
const BITS = 6
const TOPS = 0b100000_100000_100000_100000_100000
const BIAS = SHAPES.reduce((all, { shortest }, at) => all | ((32 - shortest) << (at * BITS)), 0)

let tables: [keeps: Int32Array, adds: Int32Array] | undefined

/** For each byte, which counts it lets go on, and which it adds to. */
function makeTables(): [keeps: Int32Array, adds: Int32Array] {
  const keeps = new Int32Array(256)
  const adds = new Int32Array(256)
  const mark = (table: Int32Array, ranges: string, bits: number) => {
    for (let at = 0; at < ranges.length; at += 2)
      for (let byte = ranges.charCodeAt(at); byte <= ranges.charCodeAt(at + 1); byte++)
        table[byte]! |= bits
  }
  SHAPES.forEach(({ symbols, isLoose }, at) => {
    mark(keeps, symbols + (isLoose ? '\0/:@[`{\x7f' : '\n\n\r\r'), 63 << (at * BITS))
    mark(adds, symbols, 1 << (at * BITS))
  })
  return [keeps, adds]
}

/** Notes the start and end of each run under its shape. It calls nothing, and seldom branches. */
function scan(bytes: Uint8Array, keeps: Int32Array, adds: Int32Array, spans: number[][]): void {
  const { length } = bytes
  let counts = 0
  for (let at = 0; at <= length; at++) {
    // Past the end this reads as 255, which ends every run. A branch first taken there would
    // throw the compiled loop away.
    const past = (length - 1 - at) >> 31
    const byte = (bytes[at + past]! | past) & 255
    const keep = keeps[byte]!
    const long = (counts + BIAS) & TOPS
    counts = (counts & keep) + (adds[byte]! & ~(long >> (BITS - 1)))
    for (let ended = long & ~keep; ended !== 0; ended &= ended - 1) {
      const top = ended & -ended
      let start = at
      while (start > 0 && (keeps[bytes[start - 1]!]! & top) !== 0) start--
      spans[((31 - Math.clz32(top)) / BITS) | 0]!.push(start, at)
    }
  }
}

export function runsOf(bytes: Uint8Array): Runs {
  const runs: Runs = { base64: [], hex: [], rotatedHex: [], base32: [], lowerBase32: [] }
  if (bytes.length > 0) scan(bytes, ...(tables ??= makeTables()), Object.values(runs))
  return runs
}
