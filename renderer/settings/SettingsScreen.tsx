import './settings.css'
import type { Status } from '#shared/api/contract'

import { GuardList } from './GuardList'
import { PolicySection } from './PolicySection'
import { SourcesSection } from './SourcesSection'
import { SpikesSection } from './SpikesSection'
import { AlertsSection } from './AlertsSection'
import { DataSection } from './DataSection'
import { RulesSection } from './RulesSection'
import { LeaksSection } from './LeaksSection'
import { ReviewSection } from './ReviewSection'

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
