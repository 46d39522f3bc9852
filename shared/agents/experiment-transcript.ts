import type { StepContent } from './transcript-step'

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value ?? ''))

/** A line of fullsend's reasoning-monitor experiment, which has a `role` at the top and no `type`. */
export function experimentContents(line: Record<string, unknown>): StepContent[] | null {
  const { content, reasoning, tool, input } = line
  // Cursor's lines have a role at the top too.
  if ('message' in line && content === undefined) return []
  const role = asText(line.role).normalize('NFKC').toLowerCase().replace(/[\s.]/g, '')
  if (role === 'user') return [{ kind: 'prompt', text: asText(content) }]
  if (role === 'tool_result') return [{ kind: 'result', callId: null, text: asText(content) }]
  if (role === 'tool_use') return [{ kind: 'call', callId: null, tool: asText(tool), input }]
  // Nobody can say whose text an unknown role holds, so it is neither shown nor passed over in silence.
  if (role !== 'assistant') return role === 'system' || !('role' in line) ? [] : null
  return [
    ...(reasoning ? [{ kind: 'reasoning' as const, text: asText(reasoning) }] : []),
    ...(content ? [{ kind: 'message' as const, text: asText(content) }] : []),
  ]
}
