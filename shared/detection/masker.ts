import { hashText } from '../util/hash'
import { remembering } from '../util/remembering'
import { isRecord } from '../util/records'
import { detect, type Detectors } from './detect'
import type { Fingerprint } from './leaks/record'
import { isWorthRecording } from './leaks/search'
import { MASK, maskCredentials } from './mask'
import type { Found } from './model'
import { findJoined } from './names'
import { PLACEHOLDER, replaceSpans, type Scanner } from './tripwires/scanner'

export const STAND_IN_PREFIX = 'masked-'

type Kind = 'name' | 'prose' | 'label' | 'id' | 'folder' | 'host' | 'own'

const each = (kind: Kind, keys: string) => keys.split(' ').map((key) => [key, kind] as const)

/** How a field is masked, by its key as written and as folded. Any other is masked as a name. */
const KINDS = new Map<string, Kind>([
  ...each('prose', 'detail note reason'),
  ...each('id', 'id agent subagent trace_id traceid session_id sessionid valueid'),
  ...each('id', 'callId call_id callid'),
  ...each('folder', 'project cwd'),
  ...each('host', 'destination hosts'),
  // Perch acts on these words, so a custom rule that is too wide must not change them.
  ...each('label', 'record tool moment verdict kind phase scanner name type rule severity action'),
  ...each('label', 'outcome exposure origin detector confidence response preset set_by setby'),
  ...each('label', 'agent_tool agenttool answer scope class doubt'),
  // Made by Perch, or stored only as a number.
  ...each('own', 'time timestamp started request haltId value_id invoked'),
])

const MAX_NAME_LENGTH = 4096

/** Most fields are a short word, which is too short for any built-in detector. */
const isShortWord = (text: string) => text.length < 20 && /^[A-Za-z_-]*$/.test(text)

let signs: RegExp | undefined

/** Every personal or encoded value shows one of these signs, and most details show none. */
function mayHoldMore(text: string): boolean {
  signs ??= new RegExp(
    [
      String.raw`[@%\x1b]|:[A-Fa-f]{2}:|\.[\dA-Fa-f]{4}\.`,
      String.raw`\d[\d ()./:\u00a0\u2010-\u2013-]{5,}\d`,
      // A long code, a bank account or a postcode
      String.raw`(?:[A-Za-z]\d|\d[A-Za-z])(?:[\w:-]{3}|(?<=[\w:-]{5}))|[A-Z]{2} ?\d\d|\d[A-Z]{2}\b`,
      // A seed phrase
      String.raw`(?:[^A-Za-z]{1,16}[A-Za-z]{3,8}){11}`,
    ].join('|'),
  )
  return signs.test(text)
}

const isAddress = ({ type }: Found) => type === 'ipv4' || type === 'ipv6'

export const isMasked = (text: string) => text.includes(MASK) || text.includes(PLACEHOLDER)

export interface MaskerParts {
  detectors: Detectors
  /** Finds every decoy, paused or not, and the canary token. */
  scanner: Scanner
  fingerprint: Fingerprint
}

/** The one way from any text to what may be stored of it. Masking a text again changes nothing. */
export class Masker {
  private readonly known = new Map<Kind, (text: string) => string>()
  private readonly cleared = new Set<string | null>()

  constructor(private readonly parts: MaskerParts) {}

  /** A copy of a JSON value with every string masked, whatever its key. */
  record<Value>(value: Value): Value {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only strings change, into strings
    return this.walk(value, '') as Value
  }

  /** The function that masks the field with this key. */
  readonly field = (key: string): ((text: string) => string) => this.of(KINDS.get(key) ?? 'name')

  /** A path, a branch or any other name. */
  name(text: string): string {
    return this.of('name')(text)
  }

  /** An id as it is, or its stand-in if it holds a value. */
  id(id: string): string {
    return this.of('id')(id)
  }

  /** It depends on the id alone, so whoever has the id can work it out without knowing the value. */
  standIn(id: string): string {
    return STAND_IN_PREFIX + this.tag(id, 12)
  }

  withoutDecoys(text: string): string {
    return this.parts.scanner.withholdAll(text)
  }

  /** Spares the detectors texts that they have passed before. Decoys are still looked for. */
  assumeSearched(texts: (string | null)[]): void {
    for (const text of texts) this.cleared.add(text)
  }

  private walk(value: unknown, key: string): unknown {
    if (typeof value === 'string') return this.field(key)(value)
    if (Array.isArray(value)) return value.map((item) => this.walk(item, key))
    if (!isRecord(value)) return value
    const copy = { ...value }
    for (const inner in copy) copy[inner] = this.walk(copy[inner], inner)
    return copy
  }

  private of(kind: Kind): (text: string) => string {
    let mask = this.known.get(kind)
    if (!mask) {
      mask = kind === 'own' ? (text) => text : remembering((text) => this.masked(text, kind))
      this.known.set(kind, mask)
    }
    return mask
  }

  private masked(text: string, kind: Kind): string {
    if (kind === 'id' && text.startsWith(STAND_IN_PREFIX) && /^\w+-[g-v]{12}$/.test(text))
      return text
    const rest = this.withoutDecoys(text)
    const masked = this.cleared.has(rest) ? rest : this.withoutValues(rest, kind)
    if (masked === text) return text
    if (kind === 'id') return this.standIn(text)
    // Grants go by the project, so two folders with one mask must stay apart.
    return kind === 'folder' ? `${masked} (${this.tag(text, 6)})` : masked
  }

  private withoutValues(whole: string, kind: Kind): string {
    const { libraries } = this.parts.detectors
    const customRules = kind === 'label' ? [] : this.parts.detectors.customRules
    if (customRules.length === 0 && isShortWord(whole)) return whole
    const isProse = kind === 'prose' || whole.length > MAX_NAME_LENGTH
    const text = isProse ? maskCredentials(whole) : whole
    if (isProse && customRules.length === 0 && !mayHoldMore(text)) return text

    // An address that a call went to is evidence, as a host's name is.
    const isHost = (found: Found) =>
      isAddress(found) &&
      (kind === 'host' ||
        /(?:\/\/|@)\[?$/.test(text.slice(Math.max(0, found.start - 3), found.start)))
    const found = [
      ...detect(text, { libraries, customRules }).filter(isWorthRecording),
      ...findJoined(text, libraries),
    ].filter((hit) => !isHost(hit) && !isMasked(hit.value))
    return replaceSpans(text, found, () => MASK)
  }

  /** In letters, so that no detector takes it for a number. */
  private tag(text: string, length: number): string {
    const hex = this.parts.fingerprint(`stand-in ${text}`) ?? hashText(text).toString(16)
    const letter = (digit: string) => (parseInt(digit, 16) + 16).toString(32)
    return Array.from(hex.padStart(length, '0').slice(-length), letter).join('')
  }
}
