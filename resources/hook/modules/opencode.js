import { absenceNotice, askGuard, checkedBlocks } from './guard-client.js'

export const Perch = async ({ client, directory }) => {
  const parents = new Map()
  const sessions = new Set()
  /** Calls that were let through and have not ended. */
  const running = new Set()
  const rootOf = (id) => (parents.has(id) ? rootOf(parents.get(id)) : id)
  const show = (message) =>
    client.tui.showToast({ body: { message, variant: 'warning' } }).catch(() => {})

  async function ask(event, id, fields) {
    const root = rootOf(id)
    sessions.add(root)
    const subagent = root === id ? undefined : id
    const response = await askGuard(event, {
      session_id: root,
      agent_id: subagent,
      cwd: directory,
      ...fields,
    })
    // The abort waits for the running tool, which waits for this handler.
    if (response.stop && event !== 'chat.message')
      client.session.abort({ path: { id: root } }).catch(() => {})
    return response
  }
  const callOf = ({ tool, callID }, args) => ({
    tool_name: tool,
    tool_use_id: callID,
    tool_input: args,
  })

  if (absenceNotice()) {
    console.error(absenceNotice())
    void show(absenceNotice())
  }

  return {
    async 'chat.message'({ sessionID }, { parts }) {
      const prompt = parts.map(({ text }) => text ?? '').join('\n')
      const { refusal } = await ask('chat.message', sessionID, { prompt })
      if (!refusal) return
      // OpenCode shows the error itself as a fault of its server.
      void show(refusal)
      throw new Error(refusal)
    },

    async 'tool.execute.before'(call, { args }) {
      const { fault, refusal } = await ask(
        'tool.execute.before',
        call.sessionID,
        callOf(call, args),
      )
      if (fault ?? refusal) throw new Error(fault ?? refusal)
      running.add(call.callID)
    },

    async 'tool.execute.after'(call, result) {
      running.delete(call.callID)
      const isMcp = Array.isArray(result.content)
      const blocks = isMcp ? result.content : [{ type: 'text', text: result.output ?? '' }]
      const response = await ask('tool.execute.after', call.sessionID, {
        ...callOf(call, call.args),
        tool_response: blocks,
        has_failed: Boolean(result.isError || result.metadata?.exit),
      })
      const checked = checkedBlocks(blocks, response)
      if (isMcp) result.content = checked
      else result.output = checked.map(({ text }) => text).join('\n')
      // The metadata holds a copy of the result, which OpenCode would save.
      if (response.fault ?? response.replacement)
        for (const key of ['output', 'preview'])
          if (result.metadata?.[key]) result.metadata[key] = result.output
    },

    async event({ event: { type, properties } }) {
      const { info, part, sessionID } = properties ?? {}
      if (type.startsWith('session.') && info?.parentID) parents.set(info.id, info.parentID)
      else if (type === 'session.created') await ask(type, info.id)
      else if (type === 'permission.asked') await ask(type, sessionID)
      else if (type === 'session.idle' && !parents.has(sessionID)) await ask(type, sessionID)
      else if (part?.state?.status === 'error' && running.delete(part.callID)) {
        const { input, error } = part.state
        await ask('tool.execute.failed', part.sessionID, { ...callOf(part, input), error })
      }
    },

    dispose: () => Promise.all([...sessions].map((id) => ask('session.closed', id))),
  }
}
