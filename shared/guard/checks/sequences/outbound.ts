import { contactsOf, isLoopback, type Contact } from '../../network'
import { isMcpTool } from '../../result-source'
import { gitCommand } from '../../shell/git'
import { isUnknown } from '../../shell/words'
import { hostName, nameOf, risksOfForms, type CommandForm } from '../command-forms'
import type { RiskInput } from '../risk-check'
import { isUploader } from '../secret-files/sending'

/** One thing that a call would do, for a grant and for a story. */
export interface Deed {
  subject: string
  /** As in "now posting to paste.example". */
  doing: string
}

const READING =
  /^(?:get|list|read|search|fetch|lookup|find|view|query|describe|show|resolve|status|count|check|browse|navigate|snapshot|screenshot|download|diff|log|tree|info|docs)$/
const WRITING =
  /^(?:post|send|create|update|write|upload|push|delete|add|publish|submit|put|patch|merge|reply|share|forward|set|edit|insert|execute|run)$/

const PUBLISHERS: CommandForm[] = [
  [
    'gh glab',
    /^((?:pr|mr|issue|release|repo|gist) (?:create|edit|comment|note|review|merge|upload))\b/,
    '',
  ],
  ['gh glab', /^(api)\b.* (?:-[fF]|--(?:raw-)?field|--input|(?:-X ?|--method[ =])P)/, ''],
  ['npm pnpm yarn cargo twine gem docker podman', /^(publish|upload|push)\b/, ''],
]

/** A URL can carry data too, if something is put into it as the command runs. */
export function carriesData({ sendsData, method, by, path }: Contact): boolean {
  const isFilledIn = by?.args.some(
    (arg) => /^https?:/.test(arg) && (isUnknown(arg) || arg.includes('$')),
  )
  return (
    sendsData ||
    /^P/.test(method ?? '') ||
    isFilledIn === true ||
    /[?&][\w-]+=[\w%+/=-]{80}/.test(path)
  )
}

export const remoteContacts = (input: RiskInput) =>
  contactsOf(input).filter(({ scheme, host }) => scheme !== 'file' && !isLoopback(host))

export const posting = ({ by, shownHost: host }: Contact, tool: string): Deed => ({
  subject: `${by ? nameOf(by) : tool} to ${hostName(host)}`,
  doing: `posting to ${hostName(host)}`,
})

/** A tool whose name does not say that it only reads is taken to write. */
function writesThroughMcp(toolName: string): boolean {
  if (!isMcpTool(toolName)) return false
  const name = toolName.startsWith('mcp__')
    ? toolName.split('__').at(-1)!
    : toolName.split('_').slice(2).join('_')
  const words = name
    .replaceAll(/(?<=[a-z])(?=[A-Z])/g, '_')
    .toLowerCase()
    .split(/[_-]/)
  const verb = words.find((word) => READING.test(word) || WRITING.test(word))
  return verb === undefined || WRITING.test(verb)
}

/** Each way in which a call would send something off this machine, or hand it to an MCP server. */
export function outboundDeeds(input: RiskInput): Deed[] {
  const { event, tool, commands } = input
  const posts = remoteContacts(input).filter(carriesData)
  if (posts.length > 0) return posts.map((contact) => posting(contact, tool))
  if (
    writesThroughMcp(event.toolName) ||
    (isMcpTool(event.toolName) && contactsOf(input).some(carriesData))
  )
    return [{ subject: tool, doing: `calling ${tool}` }]
  const programs = commands.flatMap((command) => {
    if (command.program === 'git')
      return gitCommand(command.args).subcommand === 'push' ? 'git push' : []
    return (
      risksOfForms(PUBLISHERS, [command])[0]?.subject ??
      (isUploader(command) ? nameOf(command) : [])
    )
  })
  return programs.map((subject) => ({ subject, doing: `running ${subject}` }))
}
