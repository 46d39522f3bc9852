import { useMemo, useState, type ReactNode } from 'react'
import { formatCount } from '#shared/util/plural'
import type { Tip } from './FloatingTooltip'
import { RowBars } from './lazy'

interface Props<Row> {
  rows: Row[]
  keyOf: (row: Row) => string
  label: (row: Row) => ReactNode
  tooltip: (row: Row) => ReactNode
  isChosen?: (row: Row) => boolean
  onChoose: (row: Row) => void
}

/** A bar chart whose labels are buttons that lie over the bars. */
export function RankedList<Row extends { count: number }>({
  rows,
  keyOf,
  label,
  tooltip,
  isChosen,
  onChoose,
}: Props<Row>) {
  const counts = useMemo(() => rows.map(({ count }) => count), [rows])
  const [pointed, setPointed] = useState<Omit<Tip, 'content'> & { at: number }>()
  const pointedRow = pointed && rows[pointed.at]
  if (rows.length === 0) return null
  return (
    <div className="ranked-list">
      <div className="chart-backdrop" aria-hidden>
        <RowBars counts={counts} tip={pointedRow && { ...pointed, content: tooltip(pointedRow) }} />
      </div>
      <ul onPointerLeave={() => setPointed(undefined)} onBlur={() => setPointed(undefined)}>
        {rows.map((row, at) => (
          <li key={keyOf(row)}>
            <button
              type="button"
              className="chart-row"
              aria-pressed={isChosen?.(row)}
              onClick={() => onChoose(row)}
              onPointerMove={({ clientX, clientY }) => setPointed({ at, x: clientX, y: clientY })}
              onFocus={({ currentTarget }) => {
                const { left, top } = currentTarget.getBoundingClientRect()
                if (currentTarget.matches(':focus-visible'))
                  setPointed({ at, x: left, y: top + 12 })
              }}
            >
              {label(row)} <span className="number push-right">{formatCount(row.count)}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  )
}
