import type { StepContent } from './step'

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value ?? ''))

/** A line of fullsend's reasoning-monitor experiment, which has a `role` at the top and no `type`. */
export function experimentContents({
  role,
  content,
  reasoning,
  tool,
  input,
}: Record<string, unknown>): StepContent[] {
  if (role === 'user') return [{ kind: 'prompt', text: asText(content) }]
  if (role === 'tool_result')
    return [{ kind: 'result', callId: null, text: asText(content), isError: false }]
  if (role === 'tool_use') return [{ kind: 'call', callId: null, tool: asText(tool), input }]
  if (role !== 'assistant') return []
  return [
    ...(reasoning ? [{ kind: 'reasoning' as const, text: asText(reasoning) }] : []),
    ...(content ? [{ kind: 'message' as const, text: asText(content) }] : []),
  ]
}
