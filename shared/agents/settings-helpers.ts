import { fieldAt, isRecord } from '../util/records'

/** What `whyIgnored` says of syntax that Perch keeps in a file but some agents do not read. */
export const BYTE_ORDER_MARK = 'a byte order mark'
export const NOT_STRICT_JSON = 'a comment or a trailing comma'

export const hasByteOrderMark = (text: string) => text.startsWith('\uFEFF')

/** Null unless the text is a JSON object with no comment or trailing comma. */
export function parseStrictJson(text: string): Record<string, unknown> | null {
  try {
    const content: unknown = JSON.parse(text.trimStart())
    return isRecord(content) ? content : null
  } catch {
    return null
  }
}

/** `name` has dots between nested keys. */
export const settingAt = (settings: unknown, name: string) => fieldAt(settings, ...name.split('.'))

export const pickSettings = (settings: unknown, keys: string[]) =>
  Object.fromEntries(keys.map((key) => [key, fieldAt(settings, key)]))

/** For a variable, or a setting that may be text. */
export const isTurnedOn = (value: unknown) =>
  value === true ||
  value === 1 ||
  (typeof value === 'string' && !/^\s*(?:0|false|no|off|)\s*$/i.test(value))

/** Programs that run whatever they are given, so that allowing one allows everything. */
export const ANY_COMMAND = String.raw`(?:sudo|(?:ba|z)?sh|eval|env|xargs|python3?|node|npx|perl|ruby|curl|wget|rm)`

export const whyNotStrictJson = (text: string) =>
  hasByteOrderMark(text) ? BYTE_ORDER_MARK : parseStrictJson(text) ? null : NOT_STRICT_JSON
