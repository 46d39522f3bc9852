import { readdir, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { LISTED_AGENTS } from '#shared/agents/list'
import {
  TRANSCRIPT_PARTS,
  type TranscriptLayout,
  type TranscriptPart,
} from '#shared/agents/profile'
import type { Step } from '#shared/agents/transcript-step'
import {
  TRANSCRIPT_AGENTS,
  TRANSCRIPT_READERS,
  type TranscriptAgent,
} from '#shared/agents/transcripts'
import { codeOf } from '#shared/util/errors'
import { listInWords } from '#shared/util/lists'
import { transcriptsParent } from '#electron/platform/agent-locations'
import type { Environment } from '#electron/platform/places'
import { firstStepOf, type TranscriptSource } from './lines'
import { readTextStart } from '#electron/platform/read-start'
import { sessionsIn } from './database'

export interface TranscriptFile extends TranscriptSource {
  agent: TranscriptAgent
  session: string
  /** A `tool-result` is plain text, and has no lines to read as steps. */
  kind: TranscriptPart
  size: number
  modified: number
  created: number
}

export interface Conversation {
  agent: TranscriptAgent
  session: string
  /** The main agent's, then each subagent's, then the long results. */
  files: TranscriptFile[]
  modified: number
}

interface Search {
  isWanted?: (session: string) => boolean
  onProblem?: (path: string, error: unknown) => void
}

type Owner = Pick<Step, 'session' | 'subagent'>

const layoutOf = (agent: TranscriptAgent): TranscriptLayout => LISTED_AGENTS[agent].transcripts

/** Where Perch looks for conversations, to show to the user. */
export const transcriptsFolder = (env: Environment) =>
  listInWords(
    TRANSCRIPT_AGENTS.map((agent) =>
      join(transcriptsParent(agent, env), layoutOf(agent).folders[0]!),
    ),
    'or',
  )

/** By path and time of creation. A file never changes hands, so its start is read once. */
const owners = new Map<string, Owner>()

async function ownerOf(source: TranscriptSource, created: number): Promise<Owner | undefined> {
  const key = `${created} ${source.path}`
  // A file that cannot be read is reported by whoever goes on to read it.
  const owner = owners.get(key) ?? (await firstStepOf(source).catch(() => undefined))
  if (owner) owners.set(key, { session: owner.session, subagent: owner.subagent })
  return owner
}

/** The transcripts in one of the folders of an agent's layout. */
async function filesUnder(
  root: string,
  agent: TranscriptAgent,
  { isWanted = () => true, onProblem }: Search,
): Promise<TranscriptFile[]> {
  const layout = layoutOf(agent)
  const reader = TRANSCRIPT_READERS[agent]
  /** Agents delete old transcripts at any time, so a missing one is no problem. */
  const tolerate = (path: string) => (error: unknown) => {
    if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) onProblem?.(path, error)
    return undefined
  }
  type Listed = Omit<TranscriptFile, 'session'> & { session: string | null }

  async function filesIn(names: string[]): Promise<Listed[]> {
    const folder = join(root, ...names)
    const inside = (await readdir(folder).catch(tolerate(folder))) ?? []
    return (await Promise.all(inside.map((name) => filesAt([...names, name])))).flat()
  }

  function sessionsAt(path: string, queries: NonNullable<TranscriptLayout['queries']>): Listed[] {
    try {
      return sessionsIn(path, queries).map(({ id, parent, ...file }) => ({
        ...file,
        agent,
        reader,
        session: parent ?? id,
        kind: parent ? 'subagent' : 'main',
      }))
    } catch (error) {
      return tolerate(path)(error) ?? []
    }
  }

  async function filesAt(names: string[]): Promise<Listed[]> {
    const session = layout.sessionOf(names)
    if (session !== null && !isWanted(session)) return []
    const path = join(root, ...names)
    const stats = await stat(path).catch(tolerate(path))
    if (stats?.isDirectory() && names.length < layout.maxDepth) return filesIn(names)
    const kind = layout.partOf(names)
    if (!stats?.isFile() || kind === null) return []
    if (layout.queries) return sessionsAt(path, layout.queries)
    const { size, mtimeMs: modified, birthtimeMs } = stats
    const projectFile = layout.projectFile && join(root, ...layout.projectFile(names))
    const project = projectFile && readTextStart(projectFile)?.trim()
    const created = birthtimeMs || modified
    return [{ agent, path, session, kind, reader, project, size, modified, created }]
  }

  const files: TranscriptFile[] = []
  // One at a time, or thousands of files would be open at once.
  for (const file of await filesIn([])) {
    const owner = file.session === null ? await ownerOf(file, file.created) : undefined
    const session = file.session ?? owner?.session ?? basename(file.path)
    if (isWanted(session))
      files.push({ ...file, session, kind: owner?.subagent ? 'subagent' : file.kind })
  }
  return files
}

async function conversationsIn(
  folders: { agent: TranscriptAgent; root: string }[],
  search: Search,
): Promise<Conversation[]> {
  const found = new Map<string, Conversation>()
  for (const { agent, root } of folders) {
    for (const file of await filesUnder(root, agent, search)) {
      const { session } = file
      const conversation = found.get(session) ?? { agent, session, files: [], modified: 0 }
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

const foldersIn = (config: string, agent: TranscriptAgent) =>
  layoutOf(agent).folders.map((name) => ({ agent, root: join(config, name) }))

/** The saved conversations of every agent whose transcripts Perch can read, newest first. */
export function findConversations(env: Environment, search: Search = {}): Promise<Conversation[]> {
  const folders = TRANSCRIPT_AGENTS.flatMap((agent) =>
    foldersIn(transcriptsParent(agent, env), agent),
  )
  return conversationsIn(folders, search)
}

/** The same, in the configuration folder that a transcript lies in, wherever that is. */
export function findConversationsAround(path: string, search: Search): Promise<Conversation[]> {
  const folders = TRANSCRIPT_AGENTS.flatMap((agent) => {
    const layout = layoutOf(agent)
    const names = [basename(path).replace(/#[\w-]+$/, '')]
    for (let at = dirname(path); names.length <= layout.maxDepth; at = dirname(at)) {
      if (layout.folders.includes(basename(at)) && layout.partOf(names) !== null)
        return foldersIn(dirname(at), agent)
      names.unshift(basename(at))
    }
    return []
  })
  return conversationsIn(folders, search)
}
