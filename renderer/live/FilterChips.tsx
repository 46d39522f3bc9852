import { X } from 'lucide-react'
import { ruleTitle } from '#shared/events/explain'
import { agentLabel } from '../common/agent-label'
import { severityLabel } from '../common/SeverityMark'
import { shortTime, timeSpan } from '../common/time'
import { setView, toggleAgent, toggleRule, toggleSeverity, useLiveView } from './view'

export function FilterChips({ agentNames }: { agentNames: Record<string, string> }) {
  const { zoom, severities, rules, agents } = useLiveView()
  const span =
    zoom && (zoom.to === undefined ? `Since ${shortTime(zoom.from)}` : timeSpan(zoom.from, zoom.to))
  const chips = [
    ...(span ? [{ key: 'zoom', label: span, remove: () => setView({ zoom: null }) }] : []),
    ...severities.map((name) => ({
      key: name,
      label: severityLabel(name),
      remove: () => toggleSeverity(name),
    })),
    ...rules.map((rule) => ({
      key: `rule ${rule}`,
      label: ruleTitle(rule),
      remove: () => toggleRule(rule),
    })),
    ...agents.map((id) => ({
      key: `agent ${id}`,
      label: agentLabel(id, agentNames),
      remove: () => toggleAgent(id),
    })),
  ]
  return chips.map(({ key, label, remove }) => (
    <button
      key={key}
      type="button"
      className="chip"
      aria-label={`Remove filter: ${label}`}
      onClick={remove}
    >
      <span className="clip">{label}</span>
      <X aria-hidden />
    </button>
  ))
}
