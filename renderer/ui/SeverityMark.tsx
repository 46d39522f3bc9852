import type { Severity } from '#shared/util/severity'
import { capitalised } from '#shared/util/capitalised'

/** A shape for each severity, so that colour never stands alone. */
const SHAPES: Record<Severity, string> = {
  critical: 'M3.5 0h5L12 3.5v5L8.5 12h-5L0 8.5v-5Z',
  high: 'M6 .5 12 11.5H0Z',
  medium: 'M6 0l6 6-6 6-6-6Z',
  low: 'M6 1.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Z',
  info: 'M1 4.5h10v3H1Z',
}

export function severityLabel(severity: Severity): string {
  return capitalised(severity)
}

export function SeverityShape({ severity }: { severity: Severity }) {
  return (
    <svg className="severity-shape" data-severity={severity} viewBox="0 0 12 12" aria-hidden>
      <path d={SHAPES[severity]} />
    </svg>
  )
}

export function SeverityMark({ severity }: { severity: Severity }) {
  return (
    <span className="severity" data-severity={severity}>
      <SeverityShape severity={severity} />
      {severityLabel(severity)}
    </span>
  )
}
