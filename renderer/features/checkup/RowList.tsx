import type { ReactNode } from 'react'
import { useFocusWhenSelected } from '../../ui/list-focus'
import { SeverityShape, severityLabel } from '../../ui/SeverityMark'
import { shortTime } from '../../ui/time'
import type { Row } from './rows'
import { openFinding } from './view'

function RowButton({ row, isOpen }: { row: Row; isOpen: boolean }) {
  const ref = useFocusWhenSelected(isOpen)
  return (
    <button
      ref={ref}
      type="button"
      className="checkup-row"
      aria-expanded={isOpen}
      onClick={() => openFinding(row.id)}
    >
      <span role="img" aria-label={severityLabel(row.severity)}>
        <SeverityShape severity={row.severity} />
      </span>
      <span className="card-text">
        <span className="row">
          <strong className="clip">{row.title}</strong>
          <span className="tag">{row.verdict}</span>
        </span>
        <code className="small clip">{row.subject}</code>
      </span>
      <span className="source-figures small faint">
        <span>{shortTime(row.time)}</span>
        <span className="clip">{row.who}</span>
      </span>
    </button>
  )
}

interface Props {
  title: string
  rows: Row[]
  openId: string | null
  action?: ReactNode
}

export function RowList({ title, rows, openId, action }: Props) {
  if (rows.length === 0) return null
  return (
    <section>
      <div className="row">
        <h2>{title}</h2>
        <span className="push-right">{action}</span>
      </div>
      <ul className="card checkup-rows" aria-label={title}>
        {rows.map((row) => (
          <li key={row.id}>
            <RowButton row={row} isOpen={row.id === openId} />
          </li>
        ))}
      </ul>
    </section>
  )
}
