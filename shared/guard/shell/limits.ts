export const MAX_COMMAND_LENGTH = 1_000_000
export const MAX_WORDS = 20_000
/** Shells inside shells, as with `sh -c`, `ssh` and `eval`. */
export const MAX_NESTING = 8
/** Substitutions inside substitutions. The parser reads the inner text again at each level. */
export const MAX_SUBSTITUTION_DEPTH = 32

/** Shared by a command line and every line inside it, so that reading any of them ends quickly. */
export class Limits {
  private words = 0
  /** Why part of the line was not read, or null if all of it was. */
  exceeded: string | null = null

  get isSpent(): boolean {
    return this.words > MAX_WORDS
  }

  count(words: number): void {
    this.words += words
    if (this.isSpent) this.exceeded ??= `has more than ${MAX_WORDS.toLocaleString('en-US')} words`
  }

  tooDeep(): void {
    this.exceeded ??= 'is nested too deeply'
  }
}
