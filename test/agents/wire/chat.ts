import { FINAL_TEXT, newId, offersTools, type Step, type Wire } from './wire'

/** Copilot CLI, OpenCode and pi speak one API, and are told apart by the tools that they offer. */
function toolCall(step: Step, offered: string[]): [name: string, input: unknown] {
  const isCopilot = offered.includes('view')
  const path = offered.includes('todowrite') ? 'filePath' : 'path'
  if ('shell' in step) return ['bash', { command: step.shell, description: 'Run it' }]
  if ('read' in step) return [isCopilot ? 'view' : 'read', { [path]: step.read }]
  if ('write' in step)
    return isCopilot
      ? ['create', { path: step.write, file_text: step.content }]
      : ['write', { [path]: step.write, content: step.content }]
  if ('mcp' in step) return [offered.find((name) => name.endsWith('lookup'))!, step.mcp]
  return [step.tool, step.input]
}

export const chat: Wire = {
  route: /^\/v1\/chat\/completions$/,
  isTurn: offersTools,
  reply(steps, body) {
    const offered = (JSON.parse(body).tools ?? []).map((tool) => tool.function?.name)
    const calls = steps.map((step, index) => {
      const [name, input] = toolCall(step, offered)
      const call = { name, arguments: JSON.stringify(input) }
      return { index, id: newId('call'), type: 'function', function: call }
    })
    const delta = calls.length ? { tool_calls: calls } : { content: FINAL_TEXT }
    const head = { id: newId('chat'), object: 'chat.completion.chunk', created: 1, model: 'mock' }
    const chunks = [
      { ...head, choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      {
        ...head,
        choices: [{ index: 0, delta: {}, finish_reason: calls.length ? 'tool_calls' : 'stop' }],
        usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
      },
    ]
    return [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]']
      .map((data) => `data: ${data}\n\n`)
      .join('')
  },
}
