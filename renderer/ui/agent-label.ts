import { shortAgentId } from '#shared/events/agent-name'

export function agentLabel(id: string | null, names: Record<string, string>): string {
  if (!id) return 'Unknown agent'
  return Object.hasOwn(names, id) ? names[id]! : shortAgentId(id)
}
