// The readers are listed apart from the profiles, so that the guard does not load them.
import { listInWords } from '../util/lists'
import { transcriptReader as claudeCode } from './claude-code/transcript'
import { transcriptReader as codex } from './codex/transcript'
import { transcriptReader as copilot } from './copilot/transcript'
import { transcriptReader as cursor } from './cursor/transcript'
import { transcriptReader as opencode } from './opencode/transcript'
import { transcriptReader as pi } from './pi/transcript'
import { transcriptReader as gemini } from './gemini/transcript'
import { AGENT_KINDS, AGENT_NAMES, type AgentKind } from './kinds'
import type { LISTED_AGENTS } from './list'
import type { TranscriptReader } from './transcript-step'

/** The agents whose profile says where their transcripts lie. */
export type TranscriptAgent = {
  [Kind in AgentKind]: (typeof LISTED_AGENTS)[Kind]['transcripts'] extends null ? never : Kind
}[AgentKind]

export const TRANSCRIPT_READERS: Record<TranscriptAgent, TranscriptReader> = {
  'claude-code': claudeCode,
  codex,
  gemini,
  copilot,
  opencode,
  pi,
  cursor,
}

export const TRANSCRIPT_AGENTS = AGENT_KINDS.filter((kind): kind is TranscriptAgent =>
  Object.hasOwn(TRANSCRIPT_READERS, kind),
)

const NAMES = TRANSCRIPT_AGENTS.map((kind) => AGENT_NAMES[kind])

/** Their names, for a sentence about any one of them. */
export const TRANSCRIPT_AGENTS_IN_WORDS = listInWords(NAMES, 'or')

export const hasReadableTranscripts = (kind: AgentKind | null) =>
  TRANSCRIPT_AGENTS.some((known) => known === kind)
