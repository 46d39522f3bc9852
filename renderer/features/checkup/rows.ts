import { AGENT_NAMES } from '#shared/agents/kinds'
import { shortAgentId } from '#shared/events/short-ids'
import { explain, ruleTitle } from '#shared/events/explain'
import type { CheckupCredential, CheckupFinding } from '#shared/features/checkup/api'
import type { ExcerptFinding } from '#shared/features/excerpts/api'
import { VERDICT_WORDS } from '#shared/features/checkup/words'
import { listInWords } from '#shared/util/lists'
import { lastPathPart } from '#shared/util/paths'
import { printable } from '#shared/util/printable'
import type { Severity } from '#shared/util/severity'
import type { Spot } from '../../ui/navigation'

/** A risky call or a credential, as the list and the pane show either. */
export interface Row {
  id: string
  severity: Severity
  title: string
  subject: string
  verdict: string
  /** Sentences that say why it is listed, and what to do. */
  notes: string[]
  who: string
  project: string | null
  time: number
  session: string | null
  callId: string | null
  tool: string | null
  /** Null unless the session has a page. */
  spot: Spot | null
  hasPage: boolean
  credential: ExcerptFinding | null
}

export function rowOfFinding(finding: CheckupFinding): Row {
  const { id, agentKind, project, session, callId, time, tool, reasons } = finding
  const { rule, severity, subject, stake } = reasons[0]!
  const { meaning } = explain({ kind: 'finding', rule, scanner: 'perch_risk', exposure: null })
  const who = [
    agentKind && AGENT_NAMES[agentKind],
    lastPathPart(project ?? ''),
    shortAgentId(session),
  ]
  const others = reasons.slice(1).map((other) => `${ruleTitle(other.rule)}: ${other.subject}.`)
  return {
    ...{ id, severity, project, time, session, callId, tool },
    title: ruleTitle(rule),
    subject: printable(subject),
    verdict: VERDICT_WORDS[finding.verdict],
    notes: [`${stake}.`, meaning, ...others].map((note) => printable(note)),
    who: printable(who.filter(Boolean).join(' · ')),
    hasPage: finding.isKnownSession,
    spot: callId === null ? null : { call: callId },
    credential: null,
  }
}

export function rowOfCredential(credential: CheckupCredential): Row {
  const { id, type, title, value, variable, sentTo, revoke, session, time, tool } = credential
  const exposure =
    sentTo.length > 0 ? `It was sent to ${listInWords(sentTo, 'and')}.` : 'It reached the model.'
  return {
    ...{ title, time, session, tool },
    id: `credential-${id}`,
    severity: sentTo.length > 0 ? 'critical' : 'high',
    subject: printable([variable, value].filter(Boolean).join(' = ')),
    verdict: 'Rotate',
    notes: [printable(exposure), revoke],
    who: session === null ? '' : printable(`Session ${shortAgentId(session)}`),
    project: null,
    callId: credential.callId,
    hasPage: credential.isKnownSession,
    spot: { event: credential.eventId },
    credential: { rule: type, value },
  }
}
