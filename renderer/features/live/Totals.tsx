import type { Overview } from '#shared/api/events'
import { formatCount } from '#shared/util/plural'

export function Totals({ overview }: { overview: Overview }) {
  const figures = [
    {
      label: 'Open alerts',
      count: overview.openAlerts,
      severity: overview.openAlerts > 0 ? 'critical' : undefined,
    },
    { label: 'Events', count: overview.total },
    { label: 'Blocked', count: overview.blocked },
    { label: 'Leaks', count: overview.leaks },
    { label: 'Agents', count: overview.agentCount },
  ]
  return (
    <dl className="headline">
      {figures.map(({ label, count, severity }) => (
        <div key={label} data-severity={severity}>
          <dt>{label}</dt>
          <dd className="number" data-testid={`count-${label}`}>
            {formatCount(count)}
          </dd>
        </div>
      ))}
    </dl>
  )
}
