import { isRecord } from './records'

/** A copy of a JSON value with `change` applied to its decoded strings, keys and numbers. `under` is the key that holds one. */
export function mapStrings(
  value: unknown,
  change: (text: string, isKey: boolean, under?: string) => string,
  under?: string,
): unknown {
  if (typeof value === 'string') return change(value, false, under)
  if (typeof value === 'number') {
    const changed = change(String(value), true, under)
    return changed === String(value) ? value : changed
  }
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, under))
  if (!isRecord(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [change(key, true), mapStrings(item, change, key)]),
  )
}

export function stringsOf(value: unknown): string[] {
  const found: string[] = []
  mapStrings(value, (text) => (found.push(text), text))
  return found
}
