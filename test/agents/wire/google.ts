import { FINAL_TEXT, offersTools, type Step, type Wire } from './wire'

function toolCall(step: Step) {
  if ('shell' in step) return { name: 'run_shell_command', args: { command: step.shell } }
  if ('read' in step) return { name: 'read_file', args: { file_path: step.read } }
  if ('write' in step)
    return { name: 'write_file', args: { file_path: step.write, content: step.content } }
  if ('mcp' in step) return { name: 'mcp_notes_lookup', args: step.mcp }
  return { name: step.tool, args: step.input }
}

export const google: Wire = {
  route: /:streamGenerateContent/,
  isTurn: offersTools,
  reply(steps) {
    const parts = steps.length
      ? steps.map((step) => ({ functionCall: toolCall(step) }))
      : [{ text: FINAL_TEXT }]
    const event = {
      candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }],
      usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
    }
    return `data: ${JSON.stringify(event)}\n\n`
  },
}
