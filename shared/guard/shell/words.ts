import { expand } from 'brace-expansion'
import type { ParsedScript, Word, WordPart } from 'unbash'

/** Stands for the output of a substituted command. */
export const UNKNOWN_OUTPUT = '$(…)'
/** No argument can hold a null, so it marks where one word splits into several. */
export const WORD_BREAK = '\0'

/** Past this, a brace expansion counts as a `*`. */
const MAX_ALTERNATIVES = 256
const MAX_EXPANDED_LENGTH = 64 * 1024

/** What the surrounding script knows. Null leaves an expansion as it was written. */
export interface Expansions {
  variable(name: string): string | null
  /** Also takes note of the commands in it. */
  substitute(script: ParsedScript, text: string): string
  /** For commands inside an expansion whose value is not worked out. */
  visit(part: WordPart): void
}

/** Whether a word still holds something that only the running shell knows. */
export const isUnknown = (word: string) => /\$[\w{(@*]/.test(word)

function variableIn(part: WordPart): string | null {
  if (part.type === 'SimpleExpansion') return part.text.slice(1)
  if (part.type !== 'ParameterExpansion' || part.prefix) return null
  const { operation, index } = part
  const keepsValue =
    !operation || (operation.type === 'Default' && !operation.operator.endsWith('+'))
  return keepsValue && (!index || /^[@*]$/.test(index.text)) ? part.parameter : null
}

/** The text of one part, with its quoting undone. */
export function partText(part: WordPart, shell: Expansions, isQuoted: boolean): string {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return part.value
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.map((inner) => partText(inner, shell, true)).join('')
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return part.script ? shell.substitute(part.script, part.text) : UNKNOWN_OUTPUT
    default: {
      shell.visit(part)
      const name = variableIn(part)
      const value = name === null ? null : shell.variable(name)
      if (value === null) return part.text
      return isQuoted ? value : value.replace(/\s+/g, WORD_BREAK)
    }
  }
}

function alternativesOf(part: WordPart, shell: Expansions): string[] {
  if (part.type !== 'BraceExpansion') return [partText(part, shell, false)]
  // Quoted and expanded pieces are set aside, so that their commas separate nothing.
  const setAside: string[] = []
  const pattern = part.parts?.map((inner) =>
    inner.type === 'Literal'
      ? inner.value
      : `\ue000${setAside.push(partText(inner, shell, false)) - 1}\ue000`,
  )
  return expand(pattern ? `{${pattern.join('')}}` : part.text, { max: MAX_ALTERNATIVES + 1 }).map(
    (text) => text.replace(/\ue000(\d+)\ue000/g, (_, at: string) => setAside[Number(at)] ?? ''),
  )
}

/** The arguments that a word becomes. Wildcards stay as they are. */
export function expandWord(word: Word, shell: Expansions): string[] {
  if (!word.parts) return [word.value]
  const limit = Math.max(1, Math.min(MAX_ALTERNATIVES, MAX_EXPANDED_LENGTH / word.text.length))
  let texts = ['']
  for (const part of word.parts) {
    const all = alternativesOf(part, shell)
    const endings = all.length * texts.length > limit ? ['*'] : all
    texts = texts.flatMap((text) => endings.map((ending) => text + ending))
  }
  const words = texts.flatMap((text) => text.split(WORD_BREAK))
  const keepsEmpty = word.parts.some(({ type }) => type.endsWith('Quoted'))
  return keepsEmpty ? words : words.filter(Boolean)
}

/** A word that stays one, as the value of an assignment does. */
export function wordText(word: Word, shell: Expansions): string {
  return word.parts?.map((part) => partText(part, shell, true)).join('') ?? word.value
}

/** A shell line that gives exactly these words. */
export const quoteWords = (words: string[]) =>
  words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ')
