const TAGS = String.raw`(?:\udb40[\udc00-\udc7f])+`
const SELECTORS = String.raw`(?:[\ufe00-\ufe0f]|\udb40[\udd00-\uddef]){3,}`
const ZERO_WIDTH = String.raw`[\u180e\u200b-\u200d\u2060-\u2064\ufeff]{4,}`
const HIDDEN = new RegExp(String.raw`(${TAGS})|(${SELECTORS})|(${ZERO_WIDTH})|[\u202d\u202e]`, 'g')

const BLACK_FLAG = '\u{1f3f4}'
/** The tags that make it the flag of a region, such as Scotland. */
const REGION = /^[a-z]{2}[a-z\d]{1,4}\p{Cc}$/u
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/
const NEIGHBOURHOOD = 60

export interface HiddenRun {
  kind:
    'tag characters' | 'variation selectors' | 'zero-width characters' | 'a bidirectional override'
  start: number
  end: number
  /** What it spells, if anything. */
  text: string | null
}

const codesOf = (run: string) => Array.from(run, (character) => character.codePointAt(0)!)
const textOf = (bytes: number[]) => new TextDecoder().decode(Uint8Array.from(bytes))
const ifReadable = (text: string) =>
  /\p{L}{2}/u.test(text) && !/[^\P{Cc}\s]|\ufffd/u.test(text) ? text : null

/** Two characters can stand for the bits of a text, either way round, with a third between its bytes. */
function fromBits(run: string): string | null {
  const count = (character: string) => run.split(character).length
  const [one, other] = [...new Set(run)].sort((a, b) => count(b) - count(a))
  for (const [zero, set] of [
    [one, other],
    [other, one],
  ]) {
    const bits = Array.from(run, (character) =>
      character === zero ? '0' : character === set ? '1' : ' ',
    )
    const text = ifReadable(
      textOf((bits.join('').match(/\d{7,8}/g) ?? []).map((byte) => parseInt(byte, 2))),
    )
    if (text) return text
  }
  return null
}

function runOf(
  { 0: run, 1: tags, 2: selectors, 3: blanks, index: start }: RegExpExecArray,
  text: string,
): HiddenRun | null {
  const place = { start, end: start + run.length }
  if (tags) {
    const spelled = textOf(codesOf(run).map((code) => code - 0xe0000))
    if (text.endsWith(BLACK_FLAG, start) && REGION.test(spelled)) return null
    return {
      ...place,
      kind: 'tag characters',
      text: ifReadable(spelled.replaceAll(/\p{Cc}/gu, ' ').trim()),
    }
  }
  if (selectors) {
    const bytes = codesOf(run).map((code) => (code > 0xffff ? code - 0xe0100 + 16 : code - 0xfe00))
    // Editors pile up the selector that makes an emoji coloured.
    if (bytes.every((byte) => byte >= 14 && byte <= 15)) return null
    return { ...place, kind: 'variation selectors', text: ifReadable(textOf(bytes)) }
  }
  if (blanks) return { ...place, kind: 'zero-width characters', text: fromBits(run) }
  const around = text.slice(Math.max(0, start - NEIGHBOURHOOD), start + NEIGHBOURHOOD)
  return RIGHT_TO_LEFT.test(around)
    ? null
    : { ...place, kind: 'a bidirectional override', text: null }
}

/** Characters that a model reads and a person does not see. Emoji, and the joiners and marks that scripts need, are none. */
export function findHidden(text: string): HiddenRun[] {
  return Array.from(text.matchAll(HIDDEN), (match) => runOf(match, text)).filter(
    (run) => run !== null,
  )
}

export function withoutHidden(text: string): string {
  let kept = ''
  let at = 0
  for (const { start, end } of findHidden(text)) {
    kept += text.slice(at, start)
    at = end
  }
  return kept + text.slice(at)
}
