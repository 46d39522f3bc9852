import {
  Activity,
  Bell,
  BellRing,
  Blocks,
  Bot,
  Crosshair,
  Droplets,
  History,
  Keyboard,
  Scale,
  Settings,
  Stethoscope,
  type LucideIcon,
} from 'lucide-react'
import type { Status } from '#shared/features/status/api'
import type { Screen } from '#shared/api/push'
import { formatCount } from '#shared/util/plural'
import icon from '../icon.svg'
import { PolicyStatus } from '../features/policy'
import { GuardStatus } from '../features/protection'
import { HaltAll } from '../features/agents'
import { ApprovalsCount } from '../features/approvals'
import { useNavigation } from '../ui/navigation'
import { openView } from './open-view'
import { WatchStatus } from '../features/sources'

const ITEMS: { screen: Screen; label: string; icon: LucideIcon }[] = [
  { screen: 'live', label: 'Live', icon: Activity },
  { screen: 'agents', label: 'Agents', icon: Bot },
  { screen: 'leaks', label: 'Leaks', icon: Droplets },
  { screen: 'tripwires', label: 'Tripwires', icon: Crosshair },
  { screen: 'history', label: 'History', icon: History },
  { screen: 'checkup', label: 'Check-up', icon: Stethoscope },
  { screen: 'inventory', label: 'Inventory', icon: Blocks },
  { screen: 'policy', label: 'Policy', icon: Scale },
  { screen: 'settings', label: 'Settings', icon: Settings },
]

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
        {status?.isDemo && <span className="tag">Demo</span>}
      </div>
      <div className="sidebar-counts">
        <ApprovalsCount />
        {status && <OpenAlerts count={status.openAlerts} />}
      </div>
      <nav aria-label="Screens">
        {ITEMS.map(({ screen, label, icon: Icon }) => (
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
        <button type="button" className="nav-item" onClick={() => openView('shortcuts')}>
          <Keyboard aria-hidden />
          Shortcuts
          <kbd className="push-right" aria-hidden>
            ?
          </kbd>
        </button>
      </div>
    </header>
  )
}
