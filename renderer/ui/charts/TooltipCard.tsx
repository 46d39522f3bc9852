import type { ReactNode } from 'react'
import { formatCount } from '#shared/util/plural'

export function TooltipCard({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="chart-tooltip" role="tooltip">
      <strong>{title}</strong>
      {children}
    </div>
  )
}

export function TooltipRow({ label, value }: { label: ReactNode; value: ReactNode }) {
  return (
    <span className="chart-tooltip-row">
      {label}{' '}
      <span className="number">{typeof value === 'number' ? formatCount(value) : value}</span>
    </span>
  )
}
