const CLOCK = String.raw`(?:(?:[t_]|,? +)(\d{1,2}):?(\d{2})(?::?(\d{2})(?:[.,](\d+))?)? ?([ap]m)?)?`
const ZONE = String.raw` ?(?:z|utc|gmt)?(?:([+-])(\d{2}):?(\d{2})?)?(?: utc|(?<=[+-]\d{4}) [a-z]{3,5})?`
const WEEKDAY = String.raw`(?:[a-z]{3,9},? )??`

type DateParts = [year: number, month: number, day: number]
type ReadDate = (first: string, second: string, third: string) => DateParts | null

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const monthNumber = (name: string) => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1

function spelling(date: string, read: ReadDate): [RegExp, ReadDate] {
  return [new RegExp(`^${date}${CLOCK}${ZONE}$`, 'i'), read]
}

const SPELLINGS = [
  spelling(String.raw`(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})`, (y, m, d) => [+y, +m, +d]),
  spelling(String.raw`(\d{4})(\d{2})(\d{2})`, (y, m, d) => [+y, +m, +d]),
  spelling(String.raw`${WEEKDAY}(\d{1,2})[ -]([a-z]{3,9})[ -](\d{4})`, (d, m, y) => [
    +y,
    monthNumber(m),
    +d,
  ]),
  spelling(String.raw`${WEEKDAY}([a-z]{3,9}) (\d{1,2}),? (\d{4})`, (m, d, y) => [
    +y,
    monthNumber(m),
    +d,
  ]),
  spelling(String.raw`(\d{1,2})\.(\d{1,2})\.(\d{4})`, (d, m, y) => [+y, +m, +d]),
  // 01/02/2026 could be January or February, so only dates with one reading pass.
  spelling(String.raw`(\d{1,2})[/-](\d{1,2})[/-](\d{4})`, (a, b, y) => {
    if (+a > 12) return [+y, +b, +a]
    return +b > 12 || +a === +b ? [+y, +a, +b] : null
  }),
]

const YEAR_10000 = Date.UTC(10_000, 0)

/** Seconds, milliseconds, microseconds or nanoseconds: their sizes do not overlap after 1973. */
function fromEpoch(epoch: number): number | null {
  if (!(epoch >= 1e8 && epoch < 1e20)) return null
  if (epoch < 1e11) return Math.floor(epoch * 1000 + 1e-3)
  return Math.floor(epoch < 1e14 ? epoch : epoch < 1e17 ? epoch / 1e3 : epoch / 1e6)
}

function fromMatch(match: RegExpExecArray, [year, month, day]: DateParts): number | null {
  const [, , , , hours = 0, minutes = 0, seconds = 0, fraction = '', half, sign, ...zone] = match
  const hour = half ? (+hours % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : +hours
  const midnight = Date.UTC(year, month - 1, day)
  const isRealDay = month >= 1 && month <= 12 && day >= 1 && midnight < Date.UTC(year, month)
  if (year < 1970 || !isRealDay || hour > 23 || +minutes > 59 || +seconds > 60) return null
  const offset = (sign === '-' ? -1 : 1) * (+(zone[0] ?? 0) * 60 + +(zone[1] ?? 0))
  const milliseconds = +fraction.slice(0, 3).padEnd(3, '0')
  const time = midnight + ((hour * 60 + +minutes - offset) * 60 + +seconds) * 1000 + milliseconds
  return time >= 0 && time < YEAR_10000 ? time : null
}

const UTC_ISO = /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3,9})?(?:Z|\+00:00)$/
let lastDay = { text: '1970-01-01', midnight: 0 }

const digitAt = (text: string, at: number) => text.charCodeAt(at) - 48
const pairAt = (text: string, at: number) => digitAt(text, at) * 10 + digitAt(text, at + 1)

/** The form that both tools write. Nearly every line has the date of the line before it. */
function fromUtcIso(text: string): number | null {
  if (!text.startsWith(lastDay.text)) {
    const day = text.slice(0, 10)
    const midnight = fromAnySpelling(day)
    if (midnight === null) return null
    lastDay = { text: day, midnight }
  }
  const seconds = pairAt(text, 11) * 3600 + pairAt(text, 14) * 60 + pairAt(text, 17)
  const milliseconds = text[19] === '.' ? pairAt(text, 20) * 10 + digitAt(text, 22) : 0
  return lastDay.midnight + seconds * 1000 + milliseconds
}

/** Milliseconds since 1970, or null. A time without a zone is UTC, which both tools write. */
export function parseTimestamp(value: unknown): number | null {
  if (typeof value === 'number') return fromEpoch(value)
  if (typeof value !== 'string' || value.length > 64) return null
  return UTC_ISO.test(value) ? fromUtcIso(value) : fromAnySpelling(value)
}

function fromAnySpelling(value: string): number | null {
  // `date` prints the year last.
  const text = value.trim().replace(/^(\w{3} \w{3}) +(\d+) (.+) (\d{4})$/, '$1 $2 $4 $3')
  if (/^\d{9,20}(\.\d+)?$/.test(text)) return fromEpoch(Number(text))
  for (const [pattern, readDate] of SPELLINGS) {
    const match = pattern.exec(text)
    if (!match) continue
    const date = readDate(match[1]!, match[2]!, match[3]!)
    return date && fromMatch(match, date)
  }
  return null
}
