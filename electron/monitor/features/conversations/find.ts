import { readdir, stat } from 'node:fs/promises'
import { basename, join, sep } from 'node:path'
import { codeOf } from '#shared/util/errors'
import { claudeFolder, type Environment } from '#electron/platform/places'

/** In the order in which a session's files are best read. */
const KINDS = ['main', 'subagent', 'tool-result'] as const
const MAX_DEPTH = 4

export interface TranscriptFile {
  path: string
  kind: (typeof KINDS)[number]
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

export const transcriptsFolder = (env: Environment) => join(claudeFolder(env), 'projects')

/** Claude Code's saved conversations, newest first. */
export async function findConversations(
  env: Environment,
  { session: wanted, onProblem }: Search = {},
): Promise<Conversation[]> {
  /** Claude Code deletes old transcripts at any time, so a missing one is no problem. */
  const tolerate = (path: string) => (error: unknown) => {
    if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) onProblem?.(path, error)
    return undefined
  }
  const pathsIn = async (folder: string) =>
    ((await readdir(folder).catch(tolerate(folder))) ?? []).map((name) => join(folder, name))

  async function filesAt(path: string, project: string, depth = 0): Promise<TranscriptFile[]> {
    const stats = await stat(path).catch(tolerate(path))
    if (stats?.isDirectory() && depth < MAX_DEPTH) {
      const inside = (await pathsIn(path)).map((inner) => filesAt(inner, project, depth + 1))
      return (await Promise.all(inside)).flat()
    }
    const isSpilled = path.slice(project.length).includes(`${sep}tool-results${sep}`)
    if (!stats?.isFile() || !(isSpilled || path.endsWith('.jsonl'))) return []
    const kind = isSpilled ? 'tool-result' : depth === 0 ? 'main' : 'subagent'
    const { size, mtimeMs: modified, birthtimeMs } = stats
    return [{ path, kind, size, modified, created: birthtimeMs || modified }]
  }

  const found = new Map<string, Conversation>()
  for (const project of await pathsIn(transcriptsFolder(env))) {
    for (const path of await pathsIn(project)) {
      const session = basename(path, '.jsonl')
      if (wanted !== undefined && session !== wanted) continue
      for (const file of await filesAt(path, project)) {
        const conversation = found.get(session) ?? { session, files: [], modified: 0 }
        conversation.files.push(file)
        conversation.modified = Math.max(conversation.modified, file.modified)
        found.set(session, conversation)
      }
    }
  }
  for (const { files } of found.values())
    files.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.created - b.created)
  return [...found.values()].sort((a, b) => b.modified - a.modified)
}
