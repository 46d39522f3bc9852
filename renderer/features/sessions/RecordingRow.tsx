import { RECORDINGS } from '#shared/features/sessions/api'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { oneOf } from '../../ui/address'
import { attempt } from '../../ui/Toast'

export function RecordingRow() {
  const { data } = useApiQuery('sessions.recording', {}, { pauseMs: 500 })
  return (
    <label className="card-row setting">
      <span className="card-text">
        <span>Record tool calls</span>
        <span className="small faint">
          A summary holds programs, options, paths and hosts, and never free text.
        </span>
      </span>
      <select
        className="input"
        disabled={!data}
        value={data?.calls ?? 'summaries'}
        onChange={({ target }) => {
          const calls = oneOf(target.value, RECORDINGS)!
          attempt('change what is recorded', () => call('sessions.setRecording', { calls }))
        }}
      >
        <option value="summaries">With a summary</option>
        <option value="names">Tool names only</option>
      </select>
    </label>
  )
}
