import type { PerchEvent } from '#shared/api/events'
import { explain } from '#shared/events/explain'
import type { Outcome } from '#shared/events/outcomes'
import type { Severity } from '#shared/util/severity'
import { uidOf, type Machine } from './machine'

const OCSF_VERSION = '1.4.0'

const CREATED_DETECTION_FINDING = {
  category_uid: 2,
  category_name: 'Findings',
  class_uid: 2004,
  class_name: 'Detection Finding',
  activity_id: 1,
  activity_name: 'Create',
  type_uid: 200401,
  type_name: 'Detection Finding: Create',
}

const SEVERITIES: Record<Severity, { severity_id: number; severity: string }> = {
  info: { severity_id: 1, severity: 'Informational' },
  low: { severity_id: 2, severity: 'Low' },
  medium: { severity_id: 3, severity: 'Medium' },
  high: { severity_id: 4, severity: 'High' },
  critical: { severity_id: 5, severity: 'Critical' },
}

const HIGH_CONFIDENCE = { confidence_id: 3, confidence: 'High' }
const CONFIDENCES = new Map([
  ['low', { confidence_id: 1, confidence: 'Low' }],
  ['medium', { confidence_id: 2, confidence: 'Medium' }],
  ['high', HIGH_CONFIDENCE],
  ['certain', HIGH_CONFIDENCE],
])

const NEW = { status_id: 1, status: 'New' }
const RESOLVED = { status_id: 4, status: 'Resolved' }

const RULE = { type_id: 1, type: 'Rule' }
const STATISTICAL = { type_id: 3, type: 'Statistical' }

const OBSERVED = { action_id: 3, action: 'Observed', disposition_id: 15, disposition: 'Detected' }
const ALLOWED = { action_id: 1, action: 'Allowed', disposition_id: 1, disposition: 'Allowed' }
const MODIFIED = { action_id: 4, action: 'Modified' }
const DENIED = { action_id: 2, action: 'Denied', disposition_id: 2, disposition: 'Blocked' }
const UNKNOWN = { action_id: 0, action: 'Unknown', disposition_id: 0, disposition: 'Unknown' }

const other = (disposition: string) => ({ ...OBSERVED, disposition_id: 99, disposition })
const modified = (disposition: string) => ({ ...other(disposition), ...MODIFIED })

/** What the security control did, claiming no more than the log does. */
const CONTROLS: Record<Outcome, typeof ALLOWED> = {
  blocked: DENIED,
  objected: DENIED,
  withheld: modified('Withheld'),
  'not-withheld': OBSERVED,
  reached: other('Reached model'),
  'may-have-reached': OBSERVED,
  sent: other('Sent'),
  redacted: modified('Redacted'),
  cleaned: modified('Cleaned'),
  shortened: modified('Shortened'),
  'not-blocked': OBSERVED,
  'halt-requested': other('Halt requested'),
  'not-halted': other('Not halted'),
  unknown: UNKNOWN,
  asked: { ...UNKNOWN, disposition_id: 99, disposition: 'Asked' },
  approved: { ...ALLOWED, disposition_id: 8, disposition: 'Approved' },
  denied: DENIED,
  unanswered: DENIED,
  granted: ALLOWED,
}

/** A value in a refused call or prompt was denied, whatever else is known of it. */
const controlOf = ({ kind, action, outcome }: PerchEvent) =>
  kind === 'leak' && action === 'block' ? DENIED : CONTROLS[outcome]

/** OCSF has no null: what is not known is left out. */
function known(fields: Record<string, string | number | null>) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null))
}

/** An event as an OCSF Detection Finding with the Security Control profile. */
export function detectionFinding(event: PerchEvent, machine: Machine) {
  const { id, kind, rule, agent, project, source, line, action, scanner, value, tripwire } = event
  const { title, meaning, advice } = explain(event)
  const uid = uidOf(event, machine)
  const time = Date.parse(event.time)
  const resources = [
    ...(agent ? [{ type: 'AI agent session', uid: agent }] : []),
    ...(project ? [{ type: 'Project folder', name: project }] : []),
  ]
  return {
    ...CREATED_DETECTION_FINDING,
    time,
    message: event.detail,
    ...SEVERITIES[event.severity],
    ...(event.acknowledged ? RESOLVED : NEW),
    ...CONFIDENCES.get(event.confidence ?? ''),
    ...controlOf(event),
    is_alert: event.alert,
    finding_info: {
      uid,
      title,
      desc: meaning,
      types: [kind],
      created_time: time,
      data_sources: [source],
      analytic: { name: rule, ...(kind === 'spike' ? STATISTICAL : RULE) },
    },
    remediation: { desc: advice },
    device: {
      type_id: 0,
      type: 'Unknown',
      hostname: event.host ?? machine.host,
      uid: uid.split('-')[0],
    },
    ...(resources.length > 0 && { resources }),
    metadata: {
      version: OCSF_VERSION,
      uid,
      profiles: ['security_control'],
      product: { name: 'Perch', vendor_name: 'Perch', version: machine.version },
    },
    unmapped: known({
      id,
      line,
      action,
      scanner,
      confidence: event.confidence,
      value,
      tripwire,
      exposure: event.exposure,
      place: event.place,
      destination: event.destination,
      harmless: event.harmless,
      outcome: event.outcome,
      agent_kind: event.agentKind,
      tool: event.tool,
      response: event.response,
      set_by: event.setBy,
      set_in: event.setIn,
      preset: event.preset,
    }),
  }
}
