export const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS
export const DAY_MS = 24 * HOUR_MS

/** How far the local clock is ahead of UTC at that time. */
export const utcOffsetMinutes = (time = Date.now()) => -new Date(time).getTimezoneOffset()
