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

export function SettingsScreen({ status }: { status: Status }) {
  return (
    <>
      <div className="screen-bar">
        <h1>Settings</h1>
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
