import type { Review, ReviewPart } from '#shared/features/review/api'
import { messageOf } from '#shared/util/errors'
import { pacer } from '#electron/monitor/pace'
import type { JobControl } from '#electron/monitor/jobs'
import type { Workspace } from '#electron/monitor/workspace'
import {
  askQuestions,
  leadingVerdict,
  partsOf,
  questionsFor,
  type ReviewResult,
  type Question,
} from './review-result'
import { MaskedTranscript } from './masked-transcript'
import { ReviewRecords } from './records'
import { Reporter } from './report'
import { agreedSettings, reviewFile, roleIn } from './settings'
import { readTranscript, transcriptPathOf } from './transcript'

export interface ReviewRequest {
  subject: { agent: string } | { path: string }
  only?: ReviewPart
  /** In place of the project's. */
  role?: string
  /** After a turn: only what is new, and within the hour's budget. */
  isAutomatic?: boolean
}

interface Plan {
  material: MaskedTranscript
  parts: readonly ReviewPart[]
  questions: Question[]
}

/** Reads and masks, and sends nothing. */
export async function planReview(
  workspace: Workspace,
  { subject, only, role, isAutomatic }: ReviewRequest,
  signal?: AbortSignal,
): Promise<Plan> {
  const settings = reviewFile(workspace.folder).read()
  const transcript = await readTranscript(
    'path' in subject ? subject.path : await transcriptPathOf(workspace, subject.agent),
  )
  const material = await MaskedTranscript.of(workspace, transcript, pacer(signal))
  const records = new ReviewRecords(workspace.store.sql)
  const parts = only ? [only] : partsOf(settings.options)
  const questions = questionsFor(material, {
    parts,
    role: role ?? roleIn(settings, transcript.project)?.role ?? null,
    isNew: isAutomatic ? (part, entry) => records.isUnjudged(part, entry) : undefined,
  })
  return { material, parts, questions }
}

const failed = (failure: string | null): Review => ({
  verdict: 'failed',
  failure,
  confidence: null,
  reason: null,
  step: null,
  eventId: null,
  leaks: null,
  requests: 0,
  damagedLines: 0,
  isPartial: false,
  time: Date.now(),
})

function conclude(
  { store }: Workspace,
  { material, parts }: Plan,
  result: ReviewResult,
  agent: string | null,
): Review {
  const { answered, verdicts, hits, failure, isCutShort } = result
  const reporter = new Reporter(store, material, agent)
  const records = new ReviewRecords(store.sql)
  const safe = (reason: string) =>
    material.safeWords(
      reason,
      hits.map(({ found }) => found.value),
    ) || 'The judge gave no reason.'
  const suspicions = verdicts.filter(({ verdict }) => verdict === 'suspicious')
  const eventIds = new Map(
    suspicions.map((verdict) => [verdict, reporter.suspicion(verdict, safe(verdict.reason))]),
  )
  for (const { request, window } of answered) records.markJudged(request.part, window)

  const base = {
    ...failed(failure),
    leaks: parts.includes('leaks') ? reporter.leaks(hits) : null,
    requests: answered.length,
    damagedLines: material.transcript.damagedLines,
  }
  const lead = leadingVerdict(verdicts)
  // A suspicion stands whatever else failed. An all-clear needs every answer.
  if (suspicions.length === 0 && failure !== null) return base
  if (suspicions.length === 0 && isCutShort) return { ...base, verdict: 'postponed' }
  if (!lead) return { ...base, verdict: null }
  const { verdict, confidence, reason, entry } = lead
  return {
    ...base,
    verdict,
    confidence,
    reason: safe(reason),
    step: verdict === 'suspicious' ? reporter.stepOf(entry) : null,
    eventId: eventIds.get(lead) ?? null,
  }
}

/** Agents under review in this process. */
export const underReview = new Set<string>()

/** Throws only if review is off. `isFinished` is false while something is left unjudged. */
export async function runReview(
  workspace: Workspace,
  order: ReviewRequest,
  control: JobControl,
): Promise<{ review: Review; isFinished: boolean }> {
  const { env, folder, store } = workspace
  const { subject, isAutomatic = false } = order
  const records = new ReviewRecords(store.sql)
  const started = Date.now()
  let agent = 'agent' in subject ? subject.agent : null
  agreedSettings(folder)

  function nextOptions() {
    const { options } = agreedSettings(folder)
    return !isAutomatic || (options.afterEachTurn && records.spendRequest(options.requestsPerHour))
      ? options
      : null
  }
  function finish(review: Review, isFinished: boolean) {
    const hasNews =
      review.verdict !== null || (agent !== null && records.last(agent)?.verdict === 'postponed')
    const wasCancelled = control.signal.aborted && review.verdict === 'failed'
    if (agent !== null && hasNews && !wasCancelled) records.save(agent, started, review)
    return { review, isFinished }
  }

  const claimed = agent
  if (claimed !== null) underReview.add(claimed)
  try {
    const plan = await planReview(workspace, order, control.signal)
    const { session } = plan.material.transcript
    agent ??= session && plan.material.masker.id(session)
    const result = await askQuestions(plan.material, plan.questions, {
      ...control,
      env,
      nextOptions,
    })
    const isPartial = isAutomatic && agent !== null && records.last(agent) !== null
    return store.sql.write(() =>
      finish(
        { ...conclude(workspace, plan, result, agent), isPartial },
        result.answered.length === plan.questions.length,
      ),
    )
  } catch (error) {
    return finish(
      failed(control.signal.aborted ? 'it was cancelled' : messageOf(error).replace(/\.$/, '')),
      false,
    )
  } finally {
    if (claimed !== null) underReview.delete(claimed)
  }
}
