import './sources.css'
import { Trash2 } from 'lucide-react'
import { useState } from 'react'
import type { SourceStatus } from '#shared/features/sources/api'
import { formatCount, plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { IconButton } from '../../ui/IconButton'
import { ErrorMessage } from '../../ui/Placeholder'
import { timeAgo, fullTime } from '../../ui/time'
import { attempt, toast } from '../../ui/Toast'
import { SourceState } from './SourceState'

function BadLines({ source: { path, badLines } }: { source: SourceStatus }) {
  const { data: lines, error } = useApiQuery('sources.badLines', { path })
  if (!lines) return error && <ErrorMessage>{error}</ErrorMessage>
  return (
    <ul className="bad-lines" aria-label="Bad lines" tabIndex={0}>
      {lines.map(({ file, line, cause }, at) => (
        <li key={at}>
          <code>
            {file}:{line}
          </code>{' '}
          <span className="faint">{cause}</span>
        </li>
      ))}
      {badLines > lines.length && (
        <li className="faint">And {formatCount(badLines - lines.length)} earlier.</li>
      )}
    </ul>
  )
}

function removeSource({ path, label }: SourceStatus): void {
  attempt('remove the source', async () => {
    await call('sources.remove', { path })
    toast({
      text: `Stopped watching ${label}. Its events are kept.`,
      undo: () => call('sources.add', { path }),
    })
  })
}

export function SourceRow({ source }: { source: SourceStatus }) {
  const [showsBadLines, setShowsBadLines] = useState(false)
  const { label, path, files, events, badLines, lastLineAt, problem } = source
  return (
    <li className="card-row source">
      <SourceState source={source} />
      <div className="card-text">
        <div className="row">
          <h3 className="clip">{label}</h3>
          {source.isDefault && <span className="tag">Default</span>}
        </div>
        <code className="faint">{path}</code>
        {problem && <ErrorMessage>{problem}</ErrorMessage>}
        {showsBadLines && <BadLines source={source} />}
      </div>
      <div className="source-figures small">
        <span
          title={lastLineAt === null ? undefined : fullTime(lastLineAt)}
          className={lastLineAt === null ? 'faint' : undefined}
        >
          {lastLineAt === null ? 'No line seen' : `Last line ${timeAgo(lastLineAt)}`}
        </span>
        {files > 0 && (
          <span className="faint">
            {plural(events, 'event')}
            {files > 1 && ` in ${plural(files, 'file')}`}
          </span>
        )}
        {badLines > 0 && (
          <button
            type="button"
            className="link"
            aria-expanded={showsBadLines}
            onClick={() => setShowsBadLines(!showsBadLines)}
          >
            {plural(badLines, 'bad line')}
          </button>
        )}
      </div>
      <IconButton
        icon={Trash2}
        label={`Remove ${label}`}
        title="Stop watching"
        onClick={() => removeSource(source)}
      />
    </li>
  )
}
