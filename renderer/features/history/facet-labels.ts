import type { Facet } from '#shared/features/history/api'
import { ruleTitle } from '#shared/events/explain'
import { lastPathPart } from '#shared/util/paths'
import { readProjectKey } from '#shared/events/machines'
import { agentLabel } from '../../ui/agent-label'
import { capitalised } from '#shared/util/capitalised'

export const FACET_TITLES: Record<Facet, string> = {
  state: 'State',
  machines: 'Machine',
  kinds: 'Kind',
  severities: 'Severity',
  rules: 'Rule',
  agents: 'Agent',
  projects: 'Project',
  sources: 'Source',
}

const STATES: Record<string, string> = { open: 'Open alerts', unacknowledged: 'Not acknowledged' }

/** Logs all have the same few names, so the folder that differs goes with it. */
function sourceLabel(path: string): string {
  const parts = path.split(/[\\/]/).filter((part) => part !== 'security' && part !== '.security')
  return parts
    .slice(-2)
    .join('/')
    .replace(/^dropped [^/]+/, 'dropped')
}

export function facetLabel(
  facet: Facet,
  value: string,
  agentNames: Record<string, string>,
): string {
  if (facet === 'rules') return ruleTitle(value)
  if (facet === 'agents') return agentLabel(value, agentNames)
  if (facet === 'machines') return value || 'This machine'
  if (facet === 'projects') {
    const { machine, project } = readProjectKey(value)
    return (lastPathPart(project) || 'No project') + (machine && ` on ${machine}`)
  }
  if (facet === 'sources') return sourceLabel(value)
  return STATES[value] ?? capitalised(value)
}
