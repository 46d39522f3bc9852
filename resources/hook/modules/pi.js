import { absenceNotice, askGuard, checkedBlocks } from './guard-client.js'

export default function perch(pi) {
  const show = ({ hasUI, ui }, message) =>
    hasUI ? ui.notify(message, 'warning') : console.error(message)
  const callOf = ({ toolName, toolCallId, input }) => ({
    tool_name: toolName,
    tool_use_id: toolCallId,
    tool_input: input,
  })

  async function ask(event, context, fields) {
    const response = await askGuard(event, {
      session_id: context.sessionManager.getSessionId(),
      transcript_path: context.sessionManager.getSessionFile(),
      cwd: context.cwd,
      can_prompt: context.hasUI,
      ...fields,
    })
    if (response.stop && event !== 'input') context.abort()
    return response
  }

  pi.on('session_start', async (_event, context) => {
    if (absenceNotice()) show(context, absenceNotice())
    await ask('session_start', context)
  })
  for (const event of ['agent_end', 'session_shutdown'])
    pi.on(event, (_event, context) => ask(event, context))

  pi.on('input', async ({ text }, context) => {
    const { refusal } = await ask('input', context, { prompt: text })
    if (refusal) show(context, refusal)
    return { action: refusal ? 'handled' : 'continue' }
  })

  pi.on('tool_call', async (call, context) => {
    const { fault, refusal, question } = await ask('tool_call', context, callOf(call))
    const isDenied = question && !(await context.ui.confirm('Perch: allow this call?', question))
    const reason = isDenied
      ? 'The user said no to this call. Do not work around this.'
      : (fault ?? refusal)
    return reason ? { block: true, reason } : undefined
  })

  // An error thrown here would let the unchecked result through.
  pi.on('tool_result', async (call, context) => {
    const fields = { ...callOf(call), tool_response: call.content, has_failed: call.isError }
    return { content: checkedBlocks(call.content, await ask('tool_result', context, fields)) }
  })
}
