import { existsSync } from 'node:fs'
import { join } from 'node:path'
import {
  hasReadableTranscripts,
  TRANSCRIPT_AGENTS_IN_WORDS,
  TRANSCRIPT_AGENTS,
  TRANSCRIPT_READERS,
  type TranscriptAgent,
} from '#shared/agents/transcripts'
import { describeFileError, UserError } from '#shared/util/errors'
import type { Step } from '#shared/agents/transcript-step'
import { Sessions } from '#electron/state/sessions'
import {
  conversationOf,
  findConversationsAround,
  linesOf,
  transcriptsFolder,
} from '#electron/monitor/transcripts/index'
import { walkFolder } from '#electron/monitor/ingest/folder-walk'
import type { Workspace } from '#electron/monitor/workspace'

export type PlacedStep = Step & { file: string; line: number }

export interface Transcript {
  kind: TranscriptAgent
  path: string
  session: string | null
  project: string | null
  /** The main agent's, then each subagent's. */
  steps: PlacedStep[]
  damagedLines: number
}

export async function transcriptPathOf(
  { env, folder, store }: Workspace,
  agent: string,
): Promise<string> {
  const [known] = store.agents.byIds([agent])
  if (known && !hasReadableTranscripts(known.kind))
    throw new UserError(
      `only ${TRANSCRIPT_AGENTS_IN_WORDS}’s transcripts can be reviewed, and this agent is ${known.tool}`,
    )
  const reported = new Sessions(folder).get(agent)?.transcript
  if (reported && existsSync(reported)) return reported
  const conversation = await conversationOf({ env, folder }, agent)
  const path = conversation?.files.find(({ kind }) => kind === 'main')?.path
  if (path) return path
  throw new UserError(`this agent has no transcript in ${transcriptsFolder(env)}`)
}

function filesBeside(path: string): string[] {
  const folder = join(path.replace(/\.jsonl$/, ''), 'subagents')
  if (!existsSync(folder)) return []
  const { files, problem } = walkFolder(folder)
  if (problem) throw new UserError(`cannot read ${folder}: ${problem}`)
  return files.filter((file) => file.endsWith('.jsonl'))
}

/** Claude Code keeps them beside the transcript, wherever that is copied to. The others name their parent inside. */
async function subagentFiles(path: string, session: string | null): Promise<string[]> {
  const [conversation] = await findConversationsAround(path, { isWanted: (id) => id === session })
  const named = conversation?.files.filter(({ kind }) => kind === 'subagent') ?? []
  const isMain = conversation?.files.some((file) => file.path === path && file.kind === 'main')
  return [...new Set([...filesBeside(path), ...(isMain ? named.map((file) => file.path) : [])])]
}

async function readWith(kind: TranscriptAgent, path: string): Promise<Transcript> {
  const reader = TRANSCRIPT_READERS[kind]
  const steps: PlacedStep[] = []
  let damagedLines = 0
  async function read(file: string): Promise<void> {
    for await (const { number: line, steps: inLine, isDamaged } of linesOf({
      path: file,
      reader,
    })) {
      damagedLines += +isDamaged
      for (const step of inLine) steps.push({ ...step, file, line })
    }
  }
  const readOrExplain = (file: string) =>
    read(file).catch((error: unknown) => {
      throw new UserError(`cannot read ${file}: ${describeFileError(error)}`)
    })
  await readOrExplain(path)
  const session = steps.find((step) => step.session)?.session ?? null
  for (const file of await subagentFiles(path, session)) await readOrExplain(file)
  return {
    kind,
    path,
    steps,
    damagedLines,
    session: session ?? steps.find((step) => step.session)?.session ?? null,
    project: steps.find(({ cwd }) => cwd)?.cwd ?? null,
  }
}

/** A path does not tell whose transcript it is, so the first reader that finds steps in it is taken. */
export async function readTranscript(path: string): Promise<Transcript> {
  for (const kind of TRANSCRIPT_AGENTS) {
    const transcript = await readWith(kind, path)
    if (transcript.steps.length > 0) return transcript
  }
  throw new UserError(
    `${path} holds no step of a ${TRANSCRIPT_AGENTS_IN_WORDS} or experiment transcript (expected one JSON object per line)`,
  )
}
