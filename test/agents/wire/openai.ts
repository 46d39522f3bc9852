import { FINAL_TEXT, namedEvents, newId, offersTools, type Step, type Wire } from './wire'

const functionCall = (name: string, input: unknown) => ({
  type: 'function_call',
  call_id: newId('call'),
  name,
  arguments: JSON.stringify(input),
})

const customCall = (name: string, input: string) => ({
  type: 'custom_tool_call',
  call_id: newId('call'),
  name,
  input,
})

function addFilePatch(path: string, content: string) {
  const lines = content
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => `+${line}`)
  return ['*** Begin Patch', `*** Add File: ${path}`, ...lines, '*** End Patch'].join('\n')
}

function toolCall(step: Step): object {
  if ('shell' in step) return functionCall('exec_command', { cmd: step.shell })
  // Codex has no tool for reading files.
  if ('read' in step) return toolCall({ shell: `cat '${step.read.replaceAll("'", `'\\''`)}'` })
  if ('write' in step) return customCall('apply_patch', addFilePatch(step.write, step.content))
  if ('mcp' in step) return { ...functionCall('lookup', step.mcp), namespace: 'mcp__notes' }
  return typeof step.input === 'string'
    ? customCall(step.tool, step.input)
    : functionCall(step.tool, step.input)
}

const finalMessage = () => ({
  type: 'message',
  role: 'assistant',
  id: newId('msg'),
  content: [{ type: 'output_text', text: FINAL_TEXT }],
})

export const openai: Wire = {
  route: /^\/v1\/responses$/,
  // A request for structured output is the terminal UI naming its thread.
  isTurn: (body) => offersTools(body) && !JSON.parse(body).text?.format,
  reply(steps) {
    const id = newId('resp')
    const items = steps.length ? steps.map(toolCall) : [finalMessage()]
    const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 }
    return namedEvents([
      { type: 'response.created', response: { id } },
      ...items.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response: { id, usage } },
    ])
  },
}
