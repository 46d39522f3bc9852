import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Severity } from '#shared/util/severity'

interface Props {
  icon: LucideIcon
  title: string
  /** Only for a fault. */
  severity?: Severity
  action?: ReactNode
  children: ReactNode
}

export function Notice({ icon: Icon, title, severity, action, children }: Props) {
  return (
    <div className="card-row policy-notice" data-severity={severity} role={severity && 'alert'}>
      <Icon aria-hidden className={severity && 'toned'} />
      <div className="card-text">
        <h3>{title}</h3>
        {children}
      </div>
      {action}
    </div>
  )
}
