import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { LISTED_AGENTS } from '#shared/agents/list'
import { TRANSCRIPT_PARTS, type TranscriptPart } from '#shared/agents/profile'
import type { TranscriptReader } from '#shared/agents/transcript-step'
import {
  TRANSCRIPT_AGENTS,
  TRANSCRIPT_READERS,
  type TranscriptAgent,
} from '#shared/agents/transcripts'
import { codeOf } from '#shared/util/errors'
import { listInWords } from '#shared/util/lists'
import { configFolder } from '#electron/platform/agent-locations'
import type { Environment } from '#electron/platform/places'

export interface TranscriptFile {
  path: string
  session: string
  kind: TranscriptPart
  reader: TranscriptReader
  size: number
  modified: number
  created: number
}

export interface Conversation {
  session: string
  files: TranscriptFile[]
  modified: number
}

interface Search {
  /** Only this session. */
  session?: string
  onProblem?: (path: string, error: unknown) => void
}

const folderOf = (agent: TranscriptAgent, env: Environment) =>
  join(configFolder(agent, env), LISTED_AGENTS[agent].transcripts.folder)

/** Where Perch looks for conversations, to show to the user. */
export const transcriptsFolder = (env: Environment) =>
  listInWords(
    TRANSCRIPT_AGENTS.map((agent) => folderOf(agent, env)),
    'or',
  )

function findFiles(
  agent: TranscriptAgent,
  env: Environment,
  { session: wanted, onProblem }: Search,
): Promise<TranscriptFile[]> {
  const layout = LISTED_AGENTS[agent].transcripts
  const reader = TRANSCRIPT_READERS[agent]
  const root = folderOf(agent, env)
  /** Agents delete old transcripts at any time, so a missing one is no problem. */
  const tolerate = (path: string) => (error: unknown) => {
    if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) onProblem?.(path, error)
    return undefined
  }

  async function filesIn(names: string[]): Promise<TranscriptFile[]> {
    const folder = join(root, ...names)
    const inside = (await readdir(folder).catch(tolerate(folder))) ?? []
    return (await Promise.all(inside.map((name) => filesAt([...names, name])))).flat()
  }

  async function filesAt(names: string[]): Promise<TranscriptFile[]> {
    const session = layout.sessionOf(names)
    if (wanted !== undefined && session !== null && session !== wanted) return []
    const path = join(root, ...names)
    const stats = await stat(path).catch(tolerate(path))
    if (stats?.isDirectory() && names.length < layout.maxDepth) return filesIn(names)
    const kind = layout.partOf(names)
    if (!stats?.isFile() || session === null || kind === null) return []
    const { size, mtimeMs: modified, birthtimeMs } = stats
    return [{ path, session, kind, reader, size, modified, created: birthtimeMs || modified }]
  }

  return filesIn([])
}

/** The saved conversations of every agent whose transcripts Perch can read, newest first. */
export async function findConversations(
  env: Environment,
  search: Search = {},
): Promise<Conversation[]> {
  const found = new Map<string, Conversation>()
  for (const agent of TRANSCRIPT_AGENTS) {
    for (const file of await findFiles(agent, env, search)) {
      const { session } = file
      const conversation = found.get(session) ?? { session, files: [], modified: 0 }
      conversation.files.push(file)
      conversation.modified = Math.max(conversation.modified, file.modified)
      found.set(session, conversation)
    }
  }
  const rank = ({ kind }: TranscriptFile) => TRANSCRIPT_PARTS.indexOf(kind)
  for (const { files } of found.values())
    files.sort((a, b) => rank(a) - rank(b) || a.created - b.created)
  return [...found.values()].sort((a, b) => b.modified - a.modified)
}
