import { Bell, BellRing, Keyboard, Search } from 'lucide-react'
import type { Status } from '#shared/features/status/api'
import { formatCount } from '#shared/util/plural'
import icon from '../icon.svg'
import { PolicyStatus } from '../features/policy'
import { GuardStatus } from '../features/protection'
import { HaltAll } from '../features/agents'
import { ApprovalsCount } from '../features/approvals'
import { useNavigation } from '../ui/navigation'
import { openView } from './open-view'
import { WatchStatus } from '../features/sources'
import { SCREEN_ITEMS } from './screens'

function OpenAlerts({ count }: { count: number }) {
  const Icon = count > 0 ? BellRing : Bell
  return (
    <button
      type="button"
      className="open-alerts"
      data-severity={count > 0 ? 'critical' : undefined}
      onClick={() => openView('alerts')}
    >
      <Icon aria-hidden />
      <span aria-live="polite">
        {count > 0 ? formatCount(count) : 'No'} open {count === 1 ? 'alert' : 'alerts'}
      </span>
    </button>
  )
}

export function Sidebar({ status }: { status: Status | undefined }) {
  const current = useNavigation(({ screen }) => screen)
  return (
    <header className="sidebar">
      <div className="brand">
        <img src={icon} alt="" />
        Perch
        <span className="brand-tools push-right">
          <button
            type="button"
            aria-label="Commands"
            title="Commands (Ctrl+K)"
            onClick={() => openView('palette')}
          >
            <Search aria-hidden />
          </button>
          <button
            type="button"
            aria-label="Shortcuts"
            title="Shortcuts (?)"
            onClick={() => openView('shortcuts')}
          >
            <Keyboard aria-hidden />
          </button>
        </span>
      </div>
      <div className="sidebar-counts">
        <ApprovalsCount />
        {status && <OpenAlerts count={status.openAlerts} />}
      </div>
      <nav aria-label="Screens">
        {SCREEN_ITEMS.map(({ screen, label, icon: Icon }) => (
          <button
            key={screen}
            type="button"
            className="nav-item"
            aria-current={screen === current ? 'page' : undefined}
            onClick={() => openView(screen)}
          >
            <Icon aria-hidden />
            {label}
          </button>
        ))}
      </nav>
      <div className="sidebar-foot">
        <HaltAll />
        <GuardStatus caveat={<PolicyStatus />} />
        <WatchStatus status={status} />
      </div>
    </header>
  )
}
