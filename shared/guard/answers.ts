import type { ApprovalOutcome } from '../agents/kinds'
import type { Concern, Decision, Finding } from './event'

const stakes = (concerns: Concern[]) =>
  concerns.map(({ subject, stake }) => `${subject}: ${stake}`).join('. ')

// These reach the model, so they name neither the request nor the command that approves it.
const denial = (concerns: Concern[]) =>
  `The user said no to this call. ${stakes(concerns)}. Do not repeat it or try another way. Ask the user what they want instead.`
const noAnswer = (concerns: Concern[]) =>
  `Perch did not run this call, because it needs the user’s approval. ${stakes(concerns)}. Tell the user and wait for their answer. Do not work around this. Once they have approved it in Perch, make exactly the same call again.`

/** Turns a decision with concerns into what the agent is told and what is recorded. */
export function withAnswer(decision: Decision, outcome: ApprovalOutcome): Decision {
  const { concerns = [], refusal: _untilAnswered, ...rest } = decision
  const isRefused = outcome === 'denied' || outcome === 'unanswered'
  const findings = decision.findings.map((finding): Finding => {
    const wasAsked = finding.response === 'ask'
    // A grant says nothing about the call's other findings, which nobody has seen.
    if (outcome === 'granted' && !wasAsked) return finding
    return { ...finding, outcome, action: isRefused && wasAsked ? 'block' : finding.action }
  })
  const answered = { ...rest, findings, verdict: outcome }
  if (outcome === 'asked') return { ...answered, question: `Perch: ${stakes(concerns)}.` }
  if (!isRefused) return answered
  const refusal = outcome === 'denied' ? denial(concerns) : noAnswer(concerns)
  return { ...answered, refusal, touched: undefined }
}
