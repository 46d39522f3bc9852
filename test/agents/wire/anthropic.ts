import { FINAL_TEXT, namedEvents, newId, offersTools, type Step, type Wire } from './wire'

function toolCall(step: Step): [string, unknown] {
  if ('shell' in step) return ['Bash', { command: step.shell }]
  if ('read' in step) return ['Read', { file_path: step.read }]
  if ('write' in step) return ['Write', { file_path: step.write, content: step.content }]
  if ('mcp' in step) return ['mcp__notes__lookup', step.mcp]
  return [step.tool, step.input]
}

const block = (index: number, start: object, delta: object) => [
  { type: 'content_block_start', index, content_block: start },
  { type: 'content_block_delta', index, delta },
  { type: 'content_block_stop', index },
]

function toolBlock(step: Step, index: number) {
  const [name, input] = toolCall(step)
  return block(
    index,
    { type: 'tool_use', id: newId('toolu'), name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  )
}

export const anthropic: Wire = {
  route: /^\/v1\/messages(\?|$)/,
  isTurn: offersTools,
  reply(steps) {
    const usage = { input_tokens: 1, output_tokens: 1 }
    const message = {
      id: newId('msg'),
      type: 'message',
      role: 'assistant',
      model: 'mock',
      content: [],
      usage,
    }
    const blocks = steps.length
      ? steps.flatMap(toolBlock)
      : block(0, { type: 'text', text: '' }, { type: 'text_delta', text: FINAL_TEXT })
    return namedEvents([
      { type: 'message_start', message },
      ...blocks,
      {
        type: 'message_delta',
        delta: { stop_reason: steps.length ? 'tool_use' : 'end_turn' },
        usage,
      },
      { type: 'message_stop' },
    ])
  },
}
