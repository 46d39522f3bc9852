/** Most severe first. Stored data refers to this list by position, so only append. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'] as const
export type Severity = (typeof SEVERITIES)[number]

export function isSeverity(text: string): text is Severity {
  return (SEVERITIES as readonly string[]).includes(text)
}

export function bySeverity<T>(valueAt: (rank: number) => T): Record<Severity, T> {
  return {
    critical: valueAt(0),
    high: valueAt(1),
    medium: valueAt(2),
    low: valueAt(3),
    info: valueAt(4),
  }
}
