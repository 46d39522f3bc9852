import './settings.css'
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

/** By the id of each one's heading. */
const SECTIONS = {
  guard: 'Guard',
  policy: 'Policy',
  leaks: 'Sensitive data',
  rules: 'Rules',
  spikes: 'Spikes',
  notifications: 'Notifications',
  review: 'Review',
  sources: 'Sources',
  data: 'Data',
}

export function SettingsScreen({ status }: { status: Status }) {
  return (
    <>
      <div className="screen-bar">
        <h1>Settings</h1>
        <nav className="row settings-index push-right" aria-label="Sections">
          {Object.entries(SECTIONS).map(([id, label]) => (
            <button
              key={id}
              type="button"
              className="button quiet"
              aria-label={`Go to ${label}`}
              onClick={() => document.getElementById(`${id}-title`)?.scrollIntoView()}
            >
              {label}
            </button>
          ))}
        </nav>
      </div>
      <div className="settings">
        <ProtectionSection />
        <PolicySection />
        <LeaksSection />
        <RulesSection />
        <SpikesSection />
        <AlertsSection />
        <ReviewSection />
        <SourcesSection status={status} />
        <RetentionSection status={status} />
      </div>
    </>
  )
}
