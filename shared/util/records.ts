export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** What lies at a path inside parsed JSON, or undefined. */
export function fieldAt(value: unknown, ...path: (string | number)[]): unknown {
  return path.reduce<unknown>((inner, key): unknown => {
    if (Array.isArray(inner)) return typeof key === 'number' ? inner[key] : undefined
    return isRecord(inner) ? inner[key] : undefined
  }, value)
}

/** Null for anything else. */
export const nonEmptyString = (value: unknown) =>
  typeof value === 'string' && value !== '' ? value : null
