import { useState } from 'react'
import { MEGABYTE, type Retention } from '#shared/features/retention/api'
import { plural } from '#shared/util/plural'
import { forecastInWords, formatBytes } from '#shared/features/retention/words'
import { call } from '../../api/client'
import { FormDialog } from '../../ui/Dialog'
import { attempt } from '../../ui/Toast'

const AGE = {
  choices: [1, 7, 30, 90, 180, 365, 730],
  format: (days: number) => (days % 365 ? plural(days, 'day') : plural(days / 365, 'year')),
  unlimited: 'For good',
}
const SIZE = {
  choices: [50, 100, 250, 500, 1000, 5000],
  format: (megabytes: number) => formatBytes(megabytes * MEGABYTE),
  unlimited: 'No limit',
}
const ROWS = [
  {
    key: 'eventDays',
    label: 'Keep events',
    hint: 'Open alerts stay until they are acknowledged.',
    ...AGE,
  },
  {
    key: 'activityDays',
    label: 'Keep activity',
    hint: 'The tool calls on each agent’s timeline.',
    ...AGE,
  },
  {
    key: 'megabytes',
    label: 'Size limit',
    hint: 'Beyond it, the oldest events and activity go first.',
    ...SIZE,
  },
] as const

const saveRetention = (retention: Retention) => call('archive.setRetention', { retention })

export function RetentionRows({ retention }: { retention: Retention }) {
  const [asked, setAsked] = useState<{ next: Retention; losses: string[] }>()

  async function choose(next: Retention): Promise<void> {
    const losses = forecastInWords(await call('archive.forecast', { retention: next }))
    if (losses.length > 0) setAsked({ next, losses })
    else await saveRetention(next)
  }

  return (
    <>
      {ROWS.map(({ key, label, hint, choices, format, unlimited }) => (
        <label key={key} className="card-row setting">
          <span className="card-text">
            <span>{label}</span>
            <span className="small faint">{hint}</span>
          </span>
          <select
            className="input"
            value={retention[key] ?? 0}
            onChange={({ target }) => {
              const next = { ...retention, [key]: Number(target.value) || null }
              attempt('change the retention', () => choose(next))
            }}
          >
            {[...new Set([...choices, retention[key] ?? choices[0]!])]
              .sort((a, b) => a - b)
              .map((choice) => (
                <option key={choice} value={choice}>
                  {format(choice)}
                </option>
              ))}
            <option value={0}>{unlimited}</option>
          </select>
        </label>
      ))}
      {asked && (
        <FormDialog
          title="Remove older data?"
          submitLabel="Remove"
          onSubmit={() => saveRetention(asked.next)}
          onClose={() => setAsked(undefined)}
        >
          {asked.losses.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <p>Lifetime totals stay, and the history can still be verified.</p>
        </FormDialog>
      )}
    </>
  )
}
