import { fieldAt, nonEmptyString } from '#shared/util/records'
import { inCommonSpelling, parsedArguments } from '../foreign-payload'
import { eventNameIn, readCommon } from '../hook-helpers'
import type { HookProtocol, Payload } from '../profile'

const BEFORE_READ = 'beforeReadFile'
const FILE_WITHHELD =
  'Perch kept this file from you, because it holds a value that you may not see. Go on without it.'

const deny = (reason: string) => ({
  permission: 'deny',
  user_message: reason,
  agent_message: reason,
})

/** Cursor does not say which server an MCP tool belongs to. */
export const toolNameOf = (name: string) => name.replace(/^MCP:/, 'mcp__cursor__')

/** Events about one kind of tool have fields of their own. */
function asToolEvent(payload: Payload): Payload {
  const common = inCommonSpelling(payload)
  const event = eventNameIn(payload) ?? ''
  const { file_path, content, result_json } = payload
  if (event === BEFORE_READ)
    return { ...common, tool_name: 'Read', tool_input: { file_path }, tool_response: content }
  const name = nonEmptyString(common.tool_name) ?? ''
  return {
    ...common,
    tool_name: toolNameOf(event.includes('MCP') && !name.startsWith('MCP:') ? `MCP:${name}` : name),
    tool_input: parsedArguments(common.tool_input),
    tool_response: parsedArguments(common.tool_response ?? result_json),
  }
}

/** On Windows, a workspace is written as `/C:/…`. */
const rootOf = ({ workspace_roots: roots }: Payload) =>
  nonEmptyString(Array.isArray(roots) ? roots[0] : null)?.replace(/^\/(?=[a-z]:)/i, '')

export const hook: HookProtocol = {
  events: {
    sessionStart: 'start',
    beforeSubmitPrompt: 'prompt',
    preToolUse: 'call',
    [BEFORE_READ]: 'result',
    postToolUse: 'result',
    postToolUseFailure: 'failure',
    stop: 'stop',
    sessionEnd: 'end',
  },
  otherEvents: {
    beforeShellExecution: 'call',
    beforeMCPExecution: 'call',
    afterShellExecution: 'result',
    afterMCPExecution: 'result',
    subagentStart: 'subagent-start',
    subagentStop: 'subagent-stop',
  },
  borrows: { from: ['claude-code'], isSender: (payload) => 'cursor_version' in payload },
  variables: [],
  pathVariables: [],

  read(payload, phase) {
    const event = readCommon(asToolEvent(payload), phase)
    const project = rootOf(payload) ?? event.project
    const isMcpResult = event.name === 'postToolUse' && event.toolName.startsWith('mcp_')
    return {
      ...event,
      project,
      cwd: nonEmptyString(payload.cwd) ?? project,
      hasFailed: event.hasFailed || Boolean(fieldAt(event.results[0]?.value, 'exitCode')),
      isResultFinal: !isMcpResult && event.name !== BEFORE_READ,
    }
  },

  // It always prints something, because an entry with `failClosed` takes silence for a failure.
  reply({ phase, name }, { refusal, replacement, caution, stop }) {
    if (phase === 'prompt') return { continue: !refusal, user_message: refusal }
    if (refusal) return deny(refusal)
    if (name === BEFORE_READ) return replacement || stop ? deny(stop ?? FILE_WITHHELD) : {}
    return { updated_mcp_tool_output: replacement?.value, additional_context: caution ?? stop }
  },

  replyUnchecked: () => null,
}
