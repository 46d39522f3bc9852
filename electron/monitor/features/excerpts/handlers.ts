import { hasReadableTranscripts } from '#shared/agents/transcripts'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { CallQuery, FoundCall, Missing } from '#shared/features/excerpts/api'
import { mentionedPaths } from '#shared/guard/prompt-paths'
import { codeOf, UserError } from '#shared/util/errors'
import { printable } from '#shared/util/printable'
import { MINUTE_MS } from '#shared/util/time'
import { logUnexpected } from '#electron/platform/errors'
import { maskerFor } from '#electron/state/app-masker'
import { conversationOf, type TranscriptFile } from '#electron/monitor/transcripts/index'
import type { Workspace } from '#electron/monitor/workspace'
import { stepsAt, type Place } from './contents'
import { findCall, findPrompt, type Found } from './find-step'
import { ExcerptMask } from './mask'
import { argumentsOf, passageOf, SHOWN_LENGTH } from './passages'

/** An agent saves a step a little after its hook has run. */
const WRITE_LAG_MS = MINUTE_MS

const stepAt = async ({ file }: Found, place: Place | undefined) =>
  place && (await stepsAt(file, [place])).get(place)

/** Gives `read` the agent's transcripts, or says why the step cannot be shown. */
async function fromTranscript<Excerpt>(
  workspace: Workspace,
  { agent, time }: Pick<CallQuery, 'agent' | 'time'>,
  read: (files: TranscriptFile[]) => Promise<Excerpt | undefined>,
): Promise<Excerpt | Missing> {
  const [known] = workspace.store.agents.byIds([agent])
  const isRecent = Date.now() - (time ?? 0) < WRITE_LAG_MS
  const files = (await conversationOf(workspace, agent))?.files
  if (!files && known && !hasReadableTranscripts(known.kind)) return { state: 'unsupported' }
  if (!files) return { state: isRecent ? 'not-written' : 'gone' }
  try {
    const excerpt = await read(files.filter(({ kind }) => kind !== 'tool-result'))
    return excerpt ?? { state: isRecent ? 'not-written' : 'not-found' }
  } catch (error) {
    if (codeOf(error) === undefined && !(error instanceof UserError)) throw error
    logUnexpected('read a transcript', error)
    return { state: codeOf(error) === 'ENOENT' ? 'gone' : 'unreadable' }
  }
}

async function excerptOf(
  found: Found,
  query: CallQuery,
  mask: ExcerptMask,
): Promise<FoundCall | undefined> {
  const { file, places, place } = found
  const at = places.indexOf(place)
  const isPromptBefore = ({ kind }: Place, n: number) => n < at && kind === 'prompt'
  const isResult = ({ kind, callId }: Place, n: number) =>
    n > at && kind === 'result' && callId === place.callId
  const call = await stepAt(found, place)
  if (call?.kind !== 'call') return undefined
  const prompt = await stepAt(found, places.findLast(isPromptBefore))
  const result = await stepAt(found, places.find(isResult))
  const [asked, answer] = [prompt, result].map((step) =>
    step && 'text' in step ? step.text : null,
  )
  for (const value of [call.input, asked, answer]) mask.learn(value)
  const shown = (text: string | null | undefined, length: number) =>
    typeof text === 'string' ? passageOf(text, length, mask) : null
  return {
    state: 'found',
    tool: printable(String(mask.masked(call.tool)), 200),
    input: argumentsOf(call.input, mask),
    prompt: shown(asked, SHOWN_LENGTH.prompt),
    result: shown(answer, SHOWN_LENGTH.result),
    isSubagent: file.kind === 'subagent',
    isByTime: !query.callId,
  }
}

export function excerptHandlers(workspace: Workspace): Handlers<MethodsOf<'excerpts'>> {
  const { env, folder, store } = workspace
  return {
    'excerpts.call'(query) {
      const mask = new ExcerptMask(workspace, query.finding)
      return fromTranscript(workspace, query, async (files) => {
        const found = await findCall(files, query, maskerFor(folder, env))
        return found && excerptOf(found, query, mask)
      })
    },

    'excerpts.prompt'(query) {
      const mask = new ExcerptMask(workspace, query.finding)
      return fromTranscript(workspace, query, async (files) => {
        const found = await findPrompt(store, files, query.agent, query.time)
        const step = found && (await stepAt(found, found.place))
        if (step?.kind !== 'prompt') return undefined
        const prompt = passageOf(step.text, SHOWN_LENGTH.prompt, mask)
        // A finding is in its prompt, or in a file that the prompt names.
        const isAbout =
          !query.finding || mask.focusIn(prompt.text) >= 0 || mentionedPaths(step.text).length > 0
        return isAbout ? { state: 'found' as const, prompt } : undefined
      })
    },
  }
}
