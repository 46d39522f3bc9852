import { shortAgentId } from '#shared/events/short-ids'

export function agentLabel(id: string | null, names: Record<string, string>): string {
  if (!id) return 'Unknown agent'
  return Object.hasOwn(names, id) ? names[id]! : shortAgentId(id)
}
