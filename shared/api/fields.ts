import { z } from 'zod'

export const MAX_NOTE_LENGTH = 1000

/** The input of a method that takes none. */
export const nothing = z.strictObject({})
/** The output of a method that gives none. */
export const done = z.null()
export const path = z.string().min(1).max(4096)
export const note = z.string().max(MAX_NOTE_LENGTH).optional()
