import { NO_LEAK_DETAILS, type UntypedEvent } from '../model'
import { POLICY_SOURCES } from '#shared/guard/policy-source'
import { PRESETS, RISK_RESPONSES } from '#shared/guard/risk-policy'
import { isSeverity } from '#shared/util/severity'
import { agentField, labelField, safeDetail, textField, wordField, type Fields } from './fields'

export function isFinding(fields: Fields): boolean {
  const hasOwnKey = 'scanner' in fields || 'phase' in fields || 'traceid' in fields
  return 'name' in fields && ('scanner' in fields || (hasOwnKey && 'severity' in fields))
}

export function readFinding(fields: Fields, time: number): UntypedEvent {
  const severity = wordField(fields.severity) ?? ''
  const setBy = POLICY_SOURCES.find((name) => name === fields.setby) ?? null
  return {
    time,
    kind: 'finding',
    rule: labelField(fields.name) ?? 'unknown',
    // A severity word from a newer fullsend must not cost the finding.
    severity: isSeverity(severity) ? severity : 'medium',
    agent: agentField(fields.traceid),
    detail: safeDetail(textField(fields.detail)),
    action: wordField(fields.action),
    scanner: labelField(fields.scanner),
    project: labelField(fields.cwd),
    confidence: null,
    value: null,
    fingerprint: null,
    tripwire: labelField(fields.tripwire),
    exposure: null,
    place: null,
    callId: labelField(fields.callid),
    ...NO_LEAK_DETAILS,
    tool: labelField(fields.tool),
    response: RISK_RESPONSES.find((name) => name === fields.response) ?? null,
    setBy,
    setIn: setBy && (safeDetail(textField(fields.setin)) || null),
    preset: PRESETS.find((name) => name === fields.preset) ?? null,
  }
}
