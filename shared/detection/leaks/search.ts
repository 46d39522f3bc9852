import { detect, type Detectors } from '../detect'
import { findInReadings, terminalReadings } from '../encodings/terminal'
import type { Found } from '../model'
import { isBuiltInType, leakType } from './types'
import { mapStrings } from '#shared/util/strings'
import { maskValue } from '../mask'
import type { Locate, Spot } from './whereabouts'
import { PLACEHOLDER, replaceSpans } from '../tripwires/scanner'

const MAX_KEYED_LENGTH = 500
/** A shorter value could stand elsewhere in the text by chance. */
const MIN_REPEAT_LENGTH = 8
const MAX_REPEATS_SEARCHED = 500

export const isWorthRecording = ({
  type,
  confidence,
  isCommitAuthor,
}: Pick<Found, 'type' | 'confidence' | 'isCommitAuthor'>) =>
  !isCommitAuthor && (confidence !== 'low' || !isBuiltInType(type))

function repeatsIn(text: string, known: Found[]): Found[] {
  const repeats: Found[] = []
  for (const found of known) {
    const { value } = found
    for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length))
      repeats.push({ ...found, start: at, end: at + value.length })
  }
  return repeats
}

export interface Located {
  found: Found
  spot: Spot
}

/** Searches the strings of JSON values: prompts, tool inputs and tool results. */
export class LeakSearch {
  private readonly searched = new Map<string, Found[]>()

  /** By default, a doubtful hit counts only if it comes from the user's own rule. */
  constructor(
    private readonly detectors: Detectors,
    private readonly counts: (found: Found) => boolean = isWorthRecording,
  ) {}

  /** Each value once. */
  find(value: unknown): Found[] {
    const distinct = new Map<string, Found>()
    mapStrings(value, (text, _isKey, key) => {
      for (const found of this.inText(text, key)) {
        const name = `${found.type} ${found.value}`
        if (distinct.get(name)?.confidence !== 'high') distinct.set(name, found)
      }
      return text
    })
    return [...distinct.values()]
  }

  /** Each value once for every name and file that it has. `locate` is not called if there is none. */
  findWithPlaces(value: unknown, locate: Locate): Located[] {
    const distinct = new Map<string, Located>()
    mapStrings(value, (text, _isKey, key) => {
      for (const found of this.inText(text, key)) {
        const spot = locate(text, found.start)
        const name = [
          found.type,
          found.name,
          found.confidence,
          found.doubt,
          spot.place,
          found.value,
        ].join('\n')
        if (!distinct.has(name)) distinct.set(name, { found, spot })
      }
      return text
    })
    return [...distinct.values()]
  }

  /** Gives a function that takes these values out, also where one stands again without the words that gave it away. */
  withholder(
    hidden: Found[],
    placeholder: (found: Found) => string = () => PLACEHOLDER,
  ): (value: unknown) => unknown {
    const values = new Set(hidden.map((found) => found.value))
    const isSecret = ({ type }: Found) => +(leakType(type).class === 'secret')
    const repeatable = hidden
      .filter((found) => found.value.length >= MIN_REPEAT_LENGTH && isWorthRecording(found))
      .sort((a, b) => isSecret(b) - isSecret(a))
      .slice(0, MAX_REPEATS_SEARCHED)
      // One value can be the start of another.
      .sort((a, b) => b.value.length - a.value.length)
    return (value) =>
      mapStrings(value, (text, _isKey, key) => {
        const spans = this.inText(text, key).filter((found) => values.has(found.value))
        const cleaned = repeatable.reduce(
          (rest, found) => rest.replaceAll(found.value, placeholder(found)),
          replaceSpans(text, spans, placeholder),
        )
        const shown = terminalReadings(cleaned)?.shown ?? []
        const coloured = findInReadings(shown, (plain) => repeatsIn(plain, repeatable))
        return replaceSpans(cleaned, coloured, placeholder)
      })
  }

  /** A path or a name can be a sensitive value too. */
  masked(text: string): string {
    return replaceSpans(text, this.inText(text), (found) => maskValue(found.value))
  }

  /** In `{"password": "…"}` only the key says what the string is, so a short one is searched with it. */
  inText(text: string, key?: string): Found[] {
    const isKeyed =
      key !== undefined &&
      text.length <= MAX_KEYED_LENGTH &&
      !/["\n]/.test(text) &&
      !/\s.*\s/.test(text)
    const lead = isKeyed ? `"${key}": "` : ''
    const whole = isKeyed ? `${lead}${text}"` : text
    let found = this.searched.get(whole)
    if (!found) {
      found = detect(whole, this.detectors)
        .filter((hit) => hit.start >= lead.length && this.counts(hit))
        .map((hit) => ({ ...hit, start: hit.start - lead.length, end: hit.end - lead.length }))
      this.searched.set(whole, found)
    }
    return found
  }
}
