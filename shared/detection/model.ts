import type { LeakClass } from './leaks/types'

export const CONFIDENCES = ['high', 'medium', 'low'] as const
export type Confidence = (typeof CONFIDENCES)[number]

/** A sensitive value in a text. */
export interface Found {
  type: string
  /** What must be taken out of the text to hide it. For an encoded value, that is its encoded form. */
  start: number
  end: number
  confidence: Confidence
  /** The value itself, decoded. It must never be stored, printed or put in an error. */
  value: string
  /** Set by a custom rule, whose type says nothing of its class. */
  class?: LeakClass
  /** An address in the place where git names who made a commit. */
  isCommitAuthor?: true
  /** The variable, key or option that holds it, where the text gives one. It is stored. */
  name?: string
  /** Why the text alone suggests that it is no live credential. */
  doubt?: 'default' | 'generic'
}

/**
 * Texts that the tests run. In each true one, « and » enclose the value. A part such as {hex:32}
 * is filled in at run time (test/support/examples.ts), so that the source holds nothing secret-shaped.
 */
export interface Examples {
  yes: string[]
  no: string[]
}

/** The hits of a part of a text, in the whole. */
export const shifted = (hits: Found[], by: number): Found[] =>
  by === 0 ? hits : hits.map((hit) => ({ ...hit, start: hit.start + by, end: hit.end + by }))
