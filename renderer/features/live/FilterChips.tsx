import { ruleTitle } from '#shared/events/explain'
import { agentLabel } from '../../ui/agent-label'
import { severityLabel } from '../../ui/SeverityMark'
import { zoomLabel } from '../../ui/time'
import { setLiveView, toggleAgent, toggleRule, toggleSeverity, useLiveView } from './view'
import { Chip } from '../../ui/Chip'

export function FilterChips({ agentNames }: { agentNames: Record<string, string> }) {
  const { zoom, severities, rules, agents } = useLiveView()
  const span = zoom && zoomLabel(zoom)
  const chips = [
    ...(span ? [{ key: 'zoom', label: span, remove: () => setLiveView({ zoom: null }) }] : []),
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
  return chips.map(({ key, label, remove }) => <Chip key={key} label={label} onRemove={remove} />)
}
