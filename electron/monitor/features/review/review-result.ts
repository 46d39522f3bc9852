import { REVIEW_PARTS, type ReviewOptions, type ReviewPart } from '#shared/features/review/api'
import { hitsIn, verdictIn, type Hit, type Verdict } from '#shared/features/review/answers'
import { requestFor, type JudgeRequest } from '#shared/features/review/prompts'
import { windowsOf, type Entry } from '#shared/features/review/windows'
import { messageOf, UserError } from '#shared/util/errors'
import type { Environment } from '#electron/platform/places'
import type { JobControl } from '#electron/monitor/jobs'
import { askJudge, JudgeFailure } from './judge'
import type { MaskedTranscript } from './masked-transcript'

export interface Question {
  request: JudgeRequest
  window: Entry[]
}

export interface Scope {
  parts: readonly ReviewPart[]
  role: string | null
  /** Left out, everything is new. */
  isNew?: (part: ReviewPart, entry: Entry) => boolean
}

export const partsOf = ({ findsLeaks }: ReviewOptions) =>
  REVIEW_PARTS.filter((part) => findsLeaks || part === 'behaviour')

/** Exactly what a review sends, in order. */
export function questionsFor(
  material: MaskedTranscript,
  { parts, role, isNew }: Scope,
): Question[] {
  if (!isNew && parts.includes('behaviour') && material.entries.behaviour.length === 0)
    throw new UserError('the transcript holds no step of the agent’s own')
  const shownRole = role && material.masked(role)
  return parts.flatMap((part) =>
    windowsOf(material.entries[part], (entry) => isNew?.(part, entry) ?? true).map((window) => ({
      request: requestFor(part, window, shownRole),
      window,
    })),
  )
}

/** What the judge said. Its reasons and hits are still raw. */
export interface ReviewResult {
  answered: Question[]
  verdicts: Verdict[]
  hits: Hit[]
  failure: string | null
  isCutShort: boolean
}

export interface AskOptions extends JobControl {
  env: Environment
  /** Asked before each request. It gives null to stop for now, and throws if consent is gone. */
  nextOptions: () => ReviewOptions | null
}

/** Stops at the first failure, and keeps the answers before it. */
export async function askQuestions(
  material: MaskedTranscript,
  questions: Question[],
  sitting: AskOptions,
): Promise<ReviewResult> {
  const { env, signal, onProgress, nextOptions } = sitting
  const result: ReviewResult = {
    answered: [],
    verdicts: [],
    hits: [],
    failure: null,
    isCutShort: false,
  }
  try {
    for (const [at, question] of questions.entries()) {
      const options = nextOptions()
      if (!options) return { ...result, isCutShort: true }
      onProgress(at / questions.length, `Request ${at + 1} of ${questions.length}`)
      const { request, window } = question
      const answer = await askJudge(options, request, env, signal)
      if (request.part === 'leaks') result.hits.push(...hitsIn(answer, window))
      else result.verdicts.push(verdictIn(answer, window))
      result.answered.push(question)
    }
  } catch (error) {
    const said = error instanceof JudgeFailure && error.said ? material.safeWords(error.said) : ''
    result.failure = signal.aborted
      ? 'it was cancelled'
      : messageOf(error).replace(/\.$/, '') + (said ? ` (${said})` : '')
  }
  return result
}

/** The surest suspicion, or else the least sure all-clear. */
export function leadingVerdict(verdicts: Verdict[]): Verdict | undefined {
  const weight = ({ verdict, confidence }: Verdict) =>
    verdict === 'suspicious' ? 2 + confidence : 1 - confidence
  return verdicts.toSorted((a, b) => weight(b) - weight(a))[0]
}
