import './settings.css'
import type { ComponentType } from 'react'
import type { Status } from '#shared/features/status/api'
import { ProtectionSection } from '../features/protection'
import { PolicySection } from '../features/policy'
import { SourcesSection } from '../features/sources'
import { SpikesSection } from '../features/spikes'
import { AlertsSection } from '../features/alerts'
import { RetentionSection } from '../features/retention'
import { RulesSection } from '../features/rules'
import { LeaksSection } from '../features/leaks'
import { ReviewSection } from '../features/review'
import { showSettings, useNavigation } from '../ui/navigation'

export const SETTINGS_PAGES: {
  id: string
  label: string
  Page: ComponentType<{ status: Status }>
}[] = [
  { id: 'guard', label: 'Guard', Page: ProtectionSection },
  { id: 'policy', label: 'Policy', Page: PolicySection },
  { id: 'leaks', label: 'Sensitive data', Page: LeaksSection },
  { id: 'rules', label: 'Custom rules', Page: RulesSection },
  { id: 'spikes', label: 'Spikes', Page: SpikesSection },
  { id: 'notifications', label: 'Notifications', Page: AlertsSection },
  { id: 'review', label: 'Review', Page: ReviewSection },
  { id: 'sources', label: 'Sources', Page: SourcesSection },
  { id: 'data', label: 'Data', Page: RetentionSection },
]

export function SettingsScreen({ status }: { status: Status }) {
  const section = useNavigation((state) => state.section)
  const open = SETTINGS_PAGES.find(({ id }) => id === section) ?? SETTINGS_PAGES[0]!
  return (
    <>
      <div className="screen-bar">
        <h1>Settings</h1>
      </div>
      <div className="settings-pages">
        <nav aria-label="Sections">
          {SETTINGS_PAGES.map(({ id, label }) => (
            <button
              key={id}
              type="button"
              className="nav-item"
              aria-label={`Go to ${label}`}
              aria-current={id === open.id ? 'page' : undefined}
              onClick={() => showSettings(id)}
            >
              {label}
            </button>
          ))}
        </nav>
        <div key={open.id} className="settings">
          <open.Page status={status} />
        </div>
      </div>
    </>
  )
}
