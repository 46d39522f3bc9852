import type { Confidence, Examples } from '../model'

/** One format of credential. Several rules can share a type. */
export interface CredentialRule {
  type: string
  /** Lower case, three characters or more. The pattern is tried only where one of them starts, in any case. */
  keywords: string[]
  /**
   * Sticky, and with a bound on every repetition, which keeps a scan linear. The value is the group
   * `value`, which must end the match, or else the whole match. A group `lead`, captured in a
   * lookbehind, is the part of the value that comes before the keyword.
   */
  pattern: RegExp
  /** `high` unless given. A function can also reject the match, with null. */
  confidence?: Confidence | ((value: string, match: RegExpExecArray) => Confidence | null)
  examples: Examples
}

export interface VendorRule extends CredentialRule {
  /** "GitHub token" */
  title: string
  /** Risk from 1 to 10; 8 unless given. Canary's own weights go first. */
  weight?: number
}

/** What to do about a leaked key of a vendor's type. */
export interface VendorGuide {
  /** Where and how its owner revokes it, in a sentence. */
  revoke: string
  /** The page for that, where all of the vendor's customers have the same one. */
  page?: string
}

/** A place where a credential would stand. Without a confidence, its value does not look like one. */
export interface Candidate {
  /** An empty span is no such place, and only says how far the rule has read. */
  start: number
  end: number
  confidence: Confidence | null
  /** Where they differ from the rule's type and from the text of the span. */
  type?: string
  value?: string
  /** The variable, key or option that holds the value. */
  name?: string
  /** Its place says too little to put it on a list of credentials to rotate. */
  isDoubtful?: boolean
}

/** A rule that goes by syntax, so that it can tell a credential's place from its value. */
export interface GeneralRule extends Omit<CredentialRule, 'confidence'> {
  read: (match: RegExpExecArray) => Candidate | null
}
