import { useState } from 'react'
import { DEFAULT_RETENTION, type Usage } from '#shared/features/retention/api'
import type { Status } from '#shared/features/status/api'
import { formatBytes, rowsInWords } from '#shared/features/retention/words'
import { useApiQuery } from '../../api/query'
import { Pending, ErrorMessage } from '../../ui/Placeholder'
import { formatDateWithYear } from '../../ui/time'
import { RecordingRow } from '../sessions'
import { EraseDialog } from './EraseDialog'
import { RetentionRows } from './RetentionRows'

function usageSummary(usage: Usage): string {
  const since =
    usage.oldestEvent === null ? '' : `, back to ${formatDateWithYear(usage.oldestEvent)}`
  return `${rowsInWords(usage) || 'No events'}${since}`
}

export function RetentionSection({ status }: { status: Status }) {
  const { data: usage, error } = useApiQuery('archive.usage', {}, { pauseMs: 500 })
  const [isErasing, setErasing] = useState(false)
  return (
    <section aria-labelledby="data-title">
      <h2 id="data-title">Data</h2>
      <p>
        Perch {status.version} keeps its data in <code>{status.dataFolder}</code>.
      </p>
      {usage?.problem && <ErrorMessage>{usage.problem}</ErrorMessage>}
      {usage ? (
        <div className="card">
          <div className="card-row setting">
            <span className="card-text">
              <span>{formatBytes(usage.bytes)} on disk</span>
              <span className="small faint">{usageSummary(usage)}.</span>
            </span>
            <button type="button" className="button" onClick={() => setErasing(true)}>
              Erase everything…
            </button>
          </div>
          <RetentionRows retention={usage.retention ?? DEFAULT_RETENTION} />
          <RecordingRow />
        </div>
      ) : (
        <Pending what="the data’s size" error={error} />
      )}
      {isErasing && <EraseDialog onClose={() => setErasing(false)} />}
    </section>
  )
}
