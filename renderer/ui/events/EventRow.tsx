import { Check } from 'lucide-react'
import type { FeedGroup } from '#shared/api/events'
import { ruleTitle } from '#shared/events/explain'
import { describeNoAlert } from '#shared/events/no-alert'
import { describeOutcome } from '#shared/events/outcomes'
import { formatCount } from '#shared/util/plural'
import { AgentName } from '../AgentName'
import { useFocusWhenSelected } from '../list-focus'
import { SeverityMark } from '../SeverityMark'
import { fullTime, shortTime } from '../time'

interface Props {
  group: FeedGroup
  agent: string
  isSelected: boolean
  isTabStop: boolean
  onSelect: () => void
  onAcknowledge: () => void
}

export function EventRow({ group, agent, isSelected, isTabStop, onSelect, onAcknowledge }: Props) {
  const { latest, count, unacknowledged, openAlerts } = group
  const title = ruleTitle(latest.rule)
  const time = Date.parse(latest.time)
  const state = openAlerts > 0 ? 'alert' : unacknowledged === 0 ? 'acknowledged' : 'plain'
  const noAlert =
    latest.severity === 'critical' && state !== 'alert' && latest.noAlertReason
      ? describeNoAlert(latest.noAlertReason)
      : null

  const button = useFocusWhenSelected(isSelected, { preventScroll: true })
  const tabIndex = isTabStop ? 0 : -1

  return (
    <div
      className="feed-row"
      data-state={state}
      data-severity={latest.severity}
      data-selected={isSelected}
    >
      <button
        ref={button}
        type="button"
        className="feed-row-main"
        tabIndex={tabIndex}
        aria-expanded={isSelected}
        // In a flood, another row can be under the pointer by the time the button comes up.
        onPointerDown={(event) => event.button === 0 && event.pointerType === 'mouse' && onSelect()}
        onClick={onSelect}
      >
        <SeverityMark severity={latest.severity} />
        <span className="row feed-title">
          <span className="clip">{title}</span>
          {count > 1 && <span className="tag number">×{formatCount(count)}</span>}
          {state === 'alert' && <span className="tag solid">Alert</span>}
          {noAlert && (
            <span className="clip feed-reason" title={noAlert.sentence}>
              No alert<span>: {noAlert.label}</span>
            </span>
          )}
        </span>
        <span className="feed-outcome">{describeOutcome(latest).label}</span>
        <span className="clip feed-detail">{latest.detail}</span>
        <AgentName name={agent} />
        <time className="number" dateTime={latest.time} title={fullTime(time)}>
          {shortTime(time)}
        </time>
      </button>
      {state === 'acknowledged' ? (
        <span className="feed-done" role="img" aria-label="Acknowledged" title="Acknowledged">
          <Check aria-hidden />
        </span>
      ) : (
        <button
          type="button"
          className="button icon feed-acknowledge"
          aria-label={`Acknowledge: ${title}`}
          title="Acknowledge"
          tabIndex={tabIndex}
          onClick={onAcknowledge}
        >
          <Check aria-hidden />
        </button>
      )}
    </div>
  )
}
