import { isInside } from '../util/paths'
import { isRecord } from '../util/records'
import { parseCall, type Call } from './call'
import { givesContent } from './checks/secret-files/reading'
import type { GuardHost } from './context'
import type { HookEvent } from './event'
import { contactsOf } from './network'
import { toolKind } from './tool-kinds'

/** Where the text of a result came from. */
export interface ResultSource {
  /** A host, a file or a tool. */
  name: string
  isOutside: boolean
  /** The local files whose text it may hold. */
  files: string[]
}

/** These fetch what other people have written, from a host that their arguments do not name. */
const CODE_HOST_CLIENT = /^(?:gh|glab)$/
const REMOTE_ARGUMENT = /^(?:owner|repo|repository|url|bucket|ref)$/i

export const isMcpTool = (toolName: string) => toolName.startsWith('mcp_')

/** A path from the project's root, if it lies inside. */
export function shownPath(path: string, { project }: HookEvent, host: GuardHost): string {
  const root = project && host.resolve('/', project)
  return root && path !== root && isInside(path, root) ? path.slice(root.length + 1) : path
}

function localFiles(event: HookEvent, call: Call, host: GuardHost): string[] {
  const { toolName, input } = event
  // An MCP server's "path" can lie in someone's repository, and share its name with a file here.
  const isRemote = isRecord(input) && Object.keys(input).some((key) => REMOTE_ARGUMENT.test(key))
  if (isRemote) return []
  const read = call.files.filter((file) => givesContent(file, toolName)).map(({ path }) => path)
  return isMcpTool(toolName) ? read.filter((path) => host.exists(path)) : read
}

export function resultSourceOf(event: HookEvent, tool: string, host: GuardHost): ResultSource {
  const call = parseCall(event, host)
  const files = localFiles(event, call, host)
  const contacted = contactsOf({ event, call }).find(({ scheme }) => scheme !== 'file')
  const client = call.commands.find(({ program }) => CODE_HOST_CLIENT.test(program))?.program
  const toolInWords = `${isMcpTool(event.toolName) ? 'the MCP tool' : 'the tool'} ${tool}`
  if (contacted || client)
    return {
      name: contacted?.shownHost ?? (client ? `the output of ${client}` : toolInWords),
      isOutside: true,
      files,
    }
  if (files[0]) return { name: shownPath(files[0], event, host), isOutside: false, files }
  const isShell = toolKind(event.toolName) === 'shell' && !isMcpTool(event.toolName)
  const isOutside = isMcpTool(event.toolName) || /web|fetch|browser/i.test(event.toolName)
  return { name: isShell ? 'a command’s output' : toolInWords, isOutside, files }
}
