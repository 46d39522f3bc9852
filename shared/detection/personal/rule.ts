import type { Confidence, Examples, Found } from '../model'
import type { Candidate } from './candidate'

export interface PersonalRule {
  type: string
  examples: Examples
}

/** A rule for candidates that one of the shared passes finds. */
export interface ShapeRule extends PersonalRule {
  /** The least and most digits of a number, or characters of any other candidate's first word. */
  size: [number, number]
  /** Anchored for a number. Sticky for a code, where it also decides how far the value goes. */
  shape: RegExp
  /** A small sticky pattern to try first, where the shape is slow to compile. */
  gate?: RegExp
  /** Words that name the type. They are looked for in lower case, with identifiers split up. */
  context?: RegExp
  /** Documentation and tests are full of made-up values of this type, which count as low. */
  oftenIllustrates?: true
  /** `named` says whether a context word is near. */
  judge(candidate: Candidate, named: boolean): Confidence | undefined
}

export function fits({ size }: ShapeRule, length: number): boolean {
  return length >= size[0] && length <= size[1]
}

/**
 * The best reading of a candidate. Nine digits can be five things, so the rule whose context
 * word is nearest wins, and after that the earliest rule.
 */
export function bestReading(candidate: Candidate, rules: ShapeRule[]): Found | undefined {
  let best: Found | undefined
  let nearest = Infinity
  for (const rule of rules) {
    const distance = rule.context ? candidate.distanceTo(rule.context) : Infinity
    if (best && distance >= nearest) continue
    const confidence = rule.judge(candidate, distance < Infinity)
    if (!confidence) continue
    const illustrates = rule.oftenIllustrates && candidate.isIllustration
    best = candidate.found(rule.type, illustrates ? 'low' : confidence)
    nearest = distance
  }
  return best
}
