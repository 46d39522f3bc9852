import { useState } from 'react'
import type { TimelineEntry } from '#shared/features/agents/api'
import { ruleTitle } from '#shared/events/explain'
import type { HookPhase, Verdict } from '#shared/agents/kinds'
import { useApiQuery } from '../../api/query'
import { originLabel } from '../../ui/origins'
import { ErrorMessage } from '../../ui/Placeholder'
import { SeverityMark } from '../../ui/SeverityMark'
import { fullTime, shortTime } from '../../ui/time'

const PAGE = 100
const MAX_ENTRIES = 5000

const PHASE_LABELS: Partial<Record<HookPhase, string>> = {
  start: 'Session started',
  prompt: 'Prompt',
  permission: 'Asked for permission',
  result: 'Result of',
  failure: 'Failure of',
  batch: 'Results',
  'subagent-start': 'Started',
  'subagent-stop': 'Finished',
  config: 'Settings changed',
  stop: 'Turn finished',
  end: 'Session ended',
}
const VERDICT_LABELS: Partial<Record<Verdict, string>> = {
  flagged: 'Flagged',
  blocked: 'Blocked',
  withheld: 'Withheld',
  halted: 'Refused',
  asked: 'Asked',
  approved: 'Approved',
  denied: 'Denied',
  unanswered: 'Unanswered',
  granted: 'Granted',
}
const ACTION_LABELS: Record<string, string> = {
  halt: 'Put on hold',
  resume: 'Resumed',
  terminate: 'Terminated',
  approve: 'Approved a call',
  deny: 'Denied a call',
}

function Entry({ entry }: { entry: TimelineEntry }) {
  if (entry.type === 'action') {
    return (
      <div>
        <strong>{ACTION_LABELS[entry.action]}</strong> {originLabel(entry.origin)}
        {entry.note && <div className="faint">{entry.note}</div>}
      </div>
    )
  }
  if (entry.type === 'event') {
    return (
      <div className="timeline-finding">
        <SeverityMark severity={entry.event.severity} />{' '}
        <strong>{ruleTitle(entry.event.rule)}</strong>
        <div className="faint">{entry.event.detail}</div>
      </div>
    )
  }
  const { moment, verdict, toolName, subagent, subagentType } = entry
  return (
    <div className="timeline-step">
      {subagent && (
        <span className="faint" title={`Subagent ${subagent}`}>
          ↳ {subagentType ?? 'subagent'} {subagent.slice(0, 4)}
        </span>
      )}
      {PHASE_LABELS[moment] && <span className="faint">{PHASE_LABELS[moment]}</span>}
      {toolName && <code>{toolName}</code>}
      {VERDICT_LABELS[verdict] && <span className="tag">{VERDICT_LABELS[verdict]}</span>}
    </div>
  )
}

export function Timeline({ id }: { id: string }) {
  const [limit, setLimit] = useState(PAGE)
  const { data: entries = [], error } = useApiQuery(
    'agents.timeline',
    { id, limit },
    { pauseMs: 400 },
  )
  return (
    <section>
      <h3>Timeline</h3>
      {error && <ErrorMessage>{error}</ErrorMessage>}
      <ul className="agent-timeline" aria-label="Timeline">
        {entries.map((entry, at) => (
          <li key={at}>
            <time className="faint number" title={fullTime(entry.time)}>
              {shortTime(entry.time)}
            </time>
            <Entry entry={entry} />
          </li>
        ))}
      </ul>
      {entries.length === limit && limit < MAX_ENTRIES && (
        <button
          type="button"
          className="button"
          onClick={() => setLimit(Math.min(limit * 4, MAX_ENTRIES))}
        >
          Show earlier
        </button>
      )}
    </section>
  )
}
