import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/util/time'

const formatter = (options: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat(undefined, { hourCycle: 'h23', ...options })
  return (time: number) => format.format(time)
}

export const formatTime = formatter({ hour: '2-digit', minute: '2-digit' })
export const formatTimeWithSeconds = formatter({
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
})
export const formatDate = formatter({ month: 'short', day: 'numeric' })
export const formatDateWithYear = formatter({ year: 'numeric', month: 'short', day: 'numeric' })
export const fullTime = formatter({ dateStyle: 'medium', timeStyle: 'medium' })

const isSameDay = (a: number, b: number) =>
  new Date(a).toDateString() === new Date(b).toDateString()
const isThisYear = (time: number) => new Date(time).getFullYear() === new Date().getFullYear()

/** As short as it can be without being mistaken for today. */
export function shortTime(time: number): string {
  if (isSameDay(time, Date.now())) return formatTimeWithSeconds(time)
  return isThisYear(time) ? `${formatDate(time)}, ${formatTime(time)}` : formatDateWithYear(time)
}

export function timeSpan(from: number, to: number): string {
  const date = isThisYear(from) ? formatDate : formatDateWithYear
  const time =
    to - from < 5 * MINUTE_MS && (from % MINUTE_MS || to % MINUTE_MS)
      ? formatTimeWithSeconds
      : formatTime
  const end = isSameDay(from, to) ? time(to) : `${date(to)}, ${time(to)}`
  return `${date(from)}, ${time(from)} – ${end}`
}

export function zoomLabel({ from, to }: { from: number; to?: number }): string {
  return to === undefined ? `Since ${shortTime(from)}` : timeSpan(from, to)
}

export function timeAgo(time: number): string {
  const age = Date.now() - time
  if (age < MINUTE_MS) return 'just now'
  if (age < HOUR_MS) return `${Math.floor(age / MINUTE_MS)} min ago`
  return age < 2 * DAY_MS
    ? `${Math.floor(age / HOUR_MS)} h ago`
    : `${Math.floor(age / DAY_MS)} days ago`
}
