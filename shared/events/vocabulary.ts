/** Stored data refers to this list by position, so only append. */
export const EVENT_KINDS = ['finding', 'leak', 'spike', 'integrity', 'review'] as const

export type EventKind = (typeof EVENT_KINDS)[number]

/** Who or what took an action. */
export const ACTION_ORIGINS = ['window', 'browser', 'tray', 'cli', 'guard', 'monitor'] as const
