// An action's subject is stored JSON, of any release, so nothing in it is taken for granted.
export type Subject = Record<string, unknown>

export const text = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : ''

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
