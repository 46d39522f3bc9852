/** How far the local clock is ahead of UTC at that time. */
export const utcOffsetMinutes = (time = Date.now()) => -new Date(time).getTimezoneOffset()
