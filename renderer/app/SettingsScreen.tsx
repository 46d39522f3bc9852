import './settings.css'
import { useEffect, useRef, type RefObject } from 'react'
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

const scrollTo = (section: string) => document.getElementById(`${section}-title`)?.scrollIntoView()

/** Sections grow as they load, so the chosen one is held in view until the user takes over. */
function useSectionInView(page: RefObject<HTMLElement | null>, section: string | null): void {
  useEffect(() => {
    const element = page.current
    if (!element || section === null) return undefined
    const observer = new ResizeObserver(() => scrollTo(section))
    for (const child of element.children) observer.observe(child)
    const release = () => observer.disconnect()
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      element.addEventListener(type, release, { once: true })
    return release
  }, [page, section])
}

export function SettingsScreen({ status }: { status: Status }) {
  const page = useRef<HTMLDivElement>(null)
  useSectionInView(
    page,
    useNavigation(({ section }) => section),
  )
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
              onClick={() => {
                showSettings(id)
                scrollTo(id)
              }}
            >
              {label}
            </button>
          ))}
        </nav>
      </div>
      <div ref={page} className="settings">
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
