import './report.css'
import { Check, Copy, FileText } from 'lucide-react'
import { useRef, useState } from 'react'
import type { Output } from '#shared/api/contract'
import type { ReportSubject } from '#shared/features/report/api'
import { messageOf } from '#shared/util/errors'
import { call } from '../../api/client'
import { CompactButton } from '../../ui/CompactButton'
import { CancelButton, Dialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'
import { ErrorMessage } from '../../ui/Placeholder'
import { attempt } from '../../ui/Toast'

type Report = Output<'report.get'> & { about: ReportSubject }

function SaveForm({ about, suggestedPath }: Report) {
  const [path, setPath] = useState(suggestedPath)
  const [result, setResult] = useState<{ savedTo?: string; problem?: string }>({})

  async function save(): Promise<void> {
    try {
      setResult({ savedTo: (await call('report.save', { about, path })).path })
    } catch (error) {
      setResult({ problem: messageOf(error) })
    }
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        void save()
      }}
    >
      <div className="row report-save">
        <PathField label="File to write" kinds={['new-file']} value={path} onChange={setPath} />
        <button type="submit" className="button" disabled={path.trim() === ''}>
          Save
        </button>
      </div>
      {result.problem && <ErrorMessage>{result.problem}</ErrorMessage>}
      {result.savedTo && (
        <p className="small" role="status">
          Saved to <code>{result.savedTo}</code>. Only you can read the file.
        </p>
      )}
    </form>
  )
}

function ReportDialog({ report, onClose }: { report: Report; onClose: () => void }) {
  const preview = useRef<HTMLTextAreaElement>(null)
  const [isCopied, setCopied] = useState(false)
  const Icon = isCopied ? Check : Copy

  function copy(button: HTMLButtonElement): void {
    preview.current?.select()
    // The newer clipboard API needs a permission, and the window grants none.
    if (!document.execCommand('copy')) return
    setCopied(true)
    preview.current?.setSelectionRange(0, 0)
    button.focus()
  }

  return (
    <Dialog title="Incident report" onClose={onClose}>
      <div className="dialog-body report">
        <p className="small">
          Markdown for a ticket. Secrets are masked and prompts are left out, but it names files,
          hosts and branches.
        </p>
        <textarea
          ref={preview}
          readOnly
          className="input code"
          aria-label="Report"
          value={report.markdown}
        />
        <SaveForm {...report} />
        <div className="dialog-actions">
          <CancelButton label="Close" />
          <button
            type="button"
            className="button primary"
            onClick={(event) => copy(event.currentTarget)}
          >
            <Icon aria-hidden />
            {isCopied ? 'Copied' : 'Copy Markdown'}
          </button>
        </div>
      </div>
    </Dialog>
  )
}

/** The report is made once, so that it holds still while it is read. */
export function ReportButton({ about }: { about: ReportSubject }) {
  const [report, setReport] = useState<Report>()
  const open = () =>
    attempt('make the report', async () =>
      setReport({ about, ...(await call('report.get', { about })) }),
    )
  return (
    <>
      <CompactButton icon={FileText} label="Report…" onClick={open} />
      {report && <ReportDialog report={report} onClose={() => setReport(undefined)} />}
    </>
  )
}
