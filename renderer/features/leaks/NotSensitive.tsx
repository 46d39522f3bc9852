import { useState } from 'react'
import { ruleTitle } from '#shared/events/explain'
import type { Silence } from '#shared/detection/leaks/settings'
import { FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'
import { Segmented } from '../../ui/Segmented'
import { silence } from './silence'

const SCOPES = [
  { value: 'value', label: 'This value' },
  { value: 'rule', label: 'This type' },
  { value: 'path', label: 'A file or folder' },
] as const

interface Props {
  value: { event: number } | { credential: number }
  rule: string
  place: string | null
}

export function NotSensitive({ value, rule, place }: Props) {
  const [scope, setScope] = useState<Silence['scope']>()
  const [path, setPath] = useState(place ?? '')
  const meanings = {
    value:
      'Covers this value. If it is short or guessable, Perch keeps no fingerprint of it, and others with the same mask are covered too.',
    rule: `Covers everything that is found as “${ruleTitle(rule)}”.`,
    path: 'Covers every value that a file tool reads or writes there. A * stands for any text. What a shell command prints has no path.',
  }
  return (
    <>
      <button type="button" className="button" onClick={() => setScope('value')}>
        Not sensitive…
      </button>
      {scope && (
        <FormDialog
          title="What is not sensitive?"
          submitLabel="Silence"
          isReady={scope !== 'path' || path.trim() !== ''}
          onSubmit={() => silence({ value, rule: { rule }, path: { path } }[scope])}
          onClose={() => setScope(undefined)}
        >
          <div>
            <Segmented label="What to silence" options={SCOPES} value={scope} onChange={setScope} />
          </div>
          <p>{meanings[scope]}</p>
          {scope === 'path' && (
            <PathField label="Path" kinds={['file', 'folder']} value={path} onChange={setPath} />
          )}
          <p>
            The guard no longer records, masks or blocks it, and it leaves the score. You can undo
            this in Settings.
          </p>
        </FormDialog>
      )}
    </>
  )
}
