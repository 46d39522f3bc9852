import './settings.css'
import type { Status } from '#shared/features/status/api'

import { GuardList } from '../features/protection/GuardList'
import { PolicySection } from '../features/policy/PolicySection'
import { SourcesSection } from '../features/sources/SourcesSection'
import { SpikesSection } from '../features/spikes/SpikesSection'
import { AlertsSection } from '../features/alerts/AlertsSection'
import { DataSection } from '../features/retention/DataSection'
import { RulesSection } from '../features/rules/RulesSection'
import { LeaksSection } from '../features/leaks/LeaksSection'
import { ReviewSection } from '../features/review/ReviewSection'

/** By the id of each one's heading. */
const SECTIONS = {
  guard: 'Guard',
  allowlist: 'Policy',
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
        <section aria-labelledby="guard-title">
          <h2 id="guard-title">Guard</h2>
          <p>
            The guard is a hook that checks each tool call and can halt the agent. It works while
            Perch is closed, and is only installed when you ask.
          </p>
          <GuardList />
        </section>
        <PolicySection />
        <LeaksSection />
        <RulesSection />
        <SpikesSection />
        <AlertsSection />
        <ReviewSection />
        <SourcesSection status={status} />
        <DataSection status={status} />
      </div>
    </>
  )
}
