import type { Status } from '#shared/features/status/api'
import { needsAttention, type SourceStatus } from '#shared/features/sources/api'
import { call } from '../../api/client'
import { attempt } from '../../ui/Toast'
import { AddSource } from './AddSource'
import { SourceRow } from './SourceRow'

const isUnused = (source: SourceStatus) => source.state === 'missing' && !needsAttention(source)

export function SourcesSection({ status }: { status: Status }) {
  return (
    <section aria-labelledby="sources-title">
      <h2 id="sources-title">Log sources</h2>
      <p>
        A source is a <code>findings.jsonl</code>, a <code>leaks.jsonl</code>, or a folder to search
        for such logs. Perch only reads them. What a source holds when you add it becomes history,
        not alerts.
      </p>
      <AddSource />
      <ul className="card" aria-label="Sources">
        {status.sources
          .toSorted((a, b) => +isUnused(a) - +isUnused(b))
          .map((source) => (
            <SourceRow key={source.path} source={source} />
          ))}
        {status.sources.length === 0 && (
          <li className="card-row faint">No log is being watched. Add one above.</li>
        )}
      </ul>
      {status.hasRemovedDefaults && (
        <div>
          <button
            type="button"
            className="button"
            onClick={() =>
              attempt('restore the defaults', () => call('sources.restoreDefaults', {}))
            }
          >
            Restore default places
          </button>
        </div>
      )}
    </section>
  )
}
