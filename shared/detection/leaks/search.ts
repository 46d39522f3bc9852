import { detect, type Detectors } from '../detect'
import { findInReadings, terminalReadings } from '../encodings/terminal'
import { shifted, type Found } from '../model'
import { isBuiltInType, leakType } from './types'
import { mapStrings } from '#shared/util/strings'
import { maskValue } from '../mask'
import type { Locate, Spot } from './whereabouts'
import { PLACEHOLDER, replaceSpans } from '../tripwires/scanner'
import { distinct } from '#shared/util/distinct'
import { asciiOf } from '../ascii'
import { Keywords } from '../credentials/keywords'

const MAX_KEYED_LENGTH = 500
/** A shorter value could stand elsewhere in the text by chance. */
const MIN_REPEAT_LENGTH = 8
const MAX_REPEATS_SEARCHED = 500
const MANY_COMPARISONS = 10_000_000

export const isWorthRecording = ({
  type,
  confidence,
  isCommitAuthor,
}: Pick<Found, 'type' | 'confidence' | 'isCommitAuthor'>) =>
  !isCommitAuthor && (confidence !== 'low' || !isBuiltInType(type))

/** One pass over a long text shows whose starts it holds, and spares a pass for each of the others. */
function mayBeIn(text: string, known: Found[]): Found[] {
  if (text.length * known.length < MANY_COMPARISONS) return known
  const rules = known.map((found) => {
    const start = String.fromCharCode(...asciiOf(found.value.slice(0, 32)))
    return { found, keywords: [start.toLowerCase()] }
  })
  const met = new Set<Found>()
  new Keywords(rules).scan(asciiOf(text), ({ found }) => met.add(found))
  return known.filter((found) => met.has(found))
}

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
    const byValue = new Map<string, Found>()
    mapStrings(value, (text, _isKey, key) => {
      for (const found of this.inText(text, key)) {
        const name = `${found.type} ${found.value}`
        if (byValue.get(name)?.confidence !== 'high') byValue.set(name, found)
      }
      return text
    })
    return [...byValue.values()]
  }

  /** Each value once for every name and file that it has. `locate` is not called if there is none. */
  findWithPlaces(value: unknown, locate: Locate): Located[] {
    const all: Located[] = []
    mapStrings(value, (text, _isKey, key) => {
      for (const found of this.inText(text, key))
        all.push({ found, spot: locate(text, found.start) })
      return text
    })
    return distinct(
      all,
      ({ found }) => found.value,
      ({ found, spot }) =>
        [found.type, found.name, found.confidence, found.doubt, spot.place, found.value].join('\n'),
    )
  }

  /** Gives a function that takes these values out, also where one stands again without the words that gave it away. */
  withholder(
    hidden: Found[],
    placeholder: (found: Found) => string = () => PLACEHOLDER,
  ): (value: unknown) => unknown {
    const values = new Set(hidden.map((found) => found.value))
    const isSecret = ({ type }: Found) => leakType(type).class === 'secret'
    const long = hidden.filter(
      (found) => found.value.length >= MIN_REPEAT_LENGTH && isWorthRecording(found),
    )
    const repeatable = [...long.filter(isSecret), ...long.filter((found) => !isSecret(found))]
      .slice(0, MAX_REPEATS_SEARCHED)
      // One value can be the start of another.
      .sort((a, b) => b.value.length - a.value.length)
    return (value) =>
      mapStrings(value, (text, _isKey, key) => {
        const spans = this.inText(text, key).filter((found) => values.has(found.value))
        const left = replaceSpans(text, spans, placeholder)
        const cleaned = mayBeIn(left, repeatable).reduce(
          (rest, found) => rest.replaceAll(found.value, placeholder(found)),
          left,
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
      const hits = detect(whole, this.detectors)
      found = shifted(
        hits.filter((hit) => hit.start >= lead.length && this.counts(hit)),
        -lead.length,
      )
      this.searched.set(whole, found)
    }
    return found
  }
}
