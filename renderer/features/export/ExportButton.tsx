import { Download } from 'lucide-react'
import { useState } from 'react'
import type { EventFilter } from '#shared/api/events'
import { EXPORT_FORMATS, type ExportFormat } from '#shared/features/export/api'
import { plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'
import { ErrorMessage } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { attempt } from '../../ui/Toast'

const FORMATS: Record<ExportFormat, { label: string; extension: string; use: string }> = {
  csv: { label: 'CSV', extension: '.csv', use: 'For a spreadsheet: one row an event.' },
  jsonl: { label: 'JSON lines', extension: '.jsonl', use: 'For scripts: one object a line.' },
  ocsf: {
    label: 'OCSF',
    extension: '.ocsf.jsonl',
    use: 'For a SIEM: one Detection Finding a line.',
  },
}
const OPTIONS = EXPORT_FORMATS.map((value) => ({ value, label: FORMATS[value].label }))

interface Props {
  filter: EventFilter
  count: number
}

function ExportDialog({
  filter,
  count,
  stem,
  onClose,
}: Props & { stem: string; onClose: () => void }) {
  const [format, setFormat] = useState<ExportFormat>('csv')
  const [path, setPath] = useState(stem + FORMATS.csv.extension)
  const [takenPath, setTakenPath] = useState<string>()
  // A tick is asked for, so that a double click on Export cannot replace a file.
  const [mayReplace, setMayReplace] = useState(false)
  const replace = path === takenPath

  function choose(next: ExportFormat): void {
    const { extension } = FORMATS[format]
    if (path.endsWith(extension))
      setPath(path.slice(0, -extension.length) + FORMATS[next].extension)
    setFormat(next)
  }

  async function start(): Promise<void> {
    const { jobId } = await call('export.start', { format, filter, path, replace })
    if (jobId === null) setTakenPath(path)
    else onClose()
  }

  return (
    <FormDialog
      title={`Export ${plural(count, 'event')}`}
      submitLabel={replace ? 'Replace' : 'Export'}
      isReady={path.trim() !== '' && (!replace || mayReplace)}
      staysOpen
      onSubmit={() => start().finally(() => setMayReplace(false))}
      onClose={onClose}
    >
      <div className="row">
        <Segmented label="Format" options={OPTIONS} value={format} onChange={choose} />
      </div>
      <p className="small">{FORMATS[format].use} Only you can read the file.</p>
      <PathField label="File to write" kinds={['new-file']} value={path} onChange={setPath} />
      {replace && (
        <>
          <ErrorMessage>That file exists already.</ErrorMessage>
          <label className="row">
            <input
              type="checkbox"
              checked={mayReplace}
              onChange={(event) => setMayReplace(event.target.checked)}
            />
            Replace it
          </label>
        </>
      )}
    </FormDialog>
  )
}

export function ExportButton({ filter, count }: Props) {
  const [stem, setStem] = useState<string>()
  const open = () =>
    attempt('export', async () => setStem((await call('export.suggestPath', {})).stem))
  return (
    <>
      <button type="button" className="button" disabled={count === 0} onClick={open}>
        <Download aria-hidden />
        Export…
      </button>
      {stem && (
        <ExportDialog
          filter={filter}
          count={count}
          stem={stem}
          onClose={() => setStem(undefined)}
        />
      )}
    </>
  )
}
