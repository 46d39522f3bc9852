import './leaks.css'
import { useState } from 'react'
import type { Silence } from '#shared/detection/leaks/settings'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'
import { ErrorMessage } from '../../ui/Placeholder'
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

function SilenceDialog({ value, rule, place, onClose }: Props & { onClose: () => void }) {
  const [scope, setScope] = useState<Silence['scope']>('value')
  const [path, setPath] = useState(place ?? '')
  const target = { value, rule: { rule }, path: { path } }[scope]
  const isBlank = scope === 'path' && path.trim() === ''
  const asked = JSON.stringify(target)
  const { data, error } = useCustomQuery(['silence preview', asked], async () =>
    isBlank ? null : { asked, ...(await call('leaks.previewSilence', target)) },
  )
  return (
    <FormDialog
      title="What is not sensitive?"
      submitLabel="Silence"
      // Nothing is silenced until the words on screen are those of this very target.
      isReady={data?.asked === asked}
      onSubmit={() => silence(target)}
      onClose={onClose}
    >
      <div>
        <Segmented label="What to silence" options={SCOPES} value={scope} onChange={setScope} />
      </div>
      {scope === 'path' && (
        <PathField label="Path" kinds={['file', 'folder']} value={path} onChange={setPath} />
      )}
      {error ? (
        <ErrorMessage>{error}</ErrorMessage>
      ) : (
        <div className="silence-covers" role="status">
          {isBlank ? 'Enter a path. A * stands for any text.' : data?.covers}
        </div>
      )}
      <p>
        The guard stops recording, masking and blocking what this covers, and it leaves the grade.
        You can undo this in Settings.
      </p>
    </FormDialog>
  )
}

export function NotSensitive(props: Props) {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Not sensitive…
      </button>
      {isOpen && <SilenceDialog {...props} onClose={() => setOpen(false)} />}
    </>
  )
}
