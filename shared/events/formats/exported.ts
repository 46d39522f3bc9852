// A line of Perch's own JSON lines export, which is how one window shows the events of many machines.
import { isAgentKind } from '#shared/agents/kinds'
import { LEAK_CLASSES } from '#shared/detection/leaks/types'
import { EXPOSURES, HARMLESS_REASONS } from '#shared/detection/leaks/vocabulary'
import { RISK_RESPONSES } from '#shared/guard/risk-policy'
import { isSeverity } from '#shared/util/severity'
import { NO_POLICY, type ParsedEvent } from '../model'
import { isOutcome } from '../outcomes'
import { EVENT_KINDS } from '../vocabulary'
import { safeValue } from './canary'
import {
  labelField,
  safeDetail,
  textField,
  wordField,
  type FieldMasks,
  type Fields,
} from './fields'

/** Exports from before 0.3.0 name their machine only with --follow. */
const UNNAMED_MACHINE = 'another machine'
/** Only --follow writes a `uid`. */
const NO_INSTALLATION = '0'.repeat(12)

export const isExported = (fields: Fields) =>
  'acknowledged' in fields &&
  'rule' in fields &&
  'time' in fields &&
  EVENT_KINDS.some((kind) => kind === fields.kind)

/** What points at the other machine's tripwires and settings is left out, so that nothing here is changed for it. */
export function readExported(fields: Fields, time: number, masks: FieldMasks): ParsedEvent {
  const among = <Word>(words: readonly Word[], value: unknown) =>
    words.find((word) => word === value) ?? null
  const longField = (value: unknown) => safeDetail(textField(value)) || null
  const [rule, scanner] = [labelField(fields.rule) ?? 'unknown', labelField(fields.scanner)]
  const severity = wordField(fields.severity) ?? ''
  const uid = textField(fields.uid)
  const line = Number(fields.placeline)
  return {
    ...NO_POLICY,
    time,
    kind: among(EVENT_KINDS, fields.kind) ?? 'finding',
    rule,
    severity: isSeverity(severity) ? severity : 'medium',
    agent: labelField(fields.agent),
    agentKind: isAgentKind(fields.agentkind) ? fields.agentkind : null,
    outcome: isOutcome(fields.outcome) ? fields.outcome : 'unknown',
    detail: longField(fields.detail) ?? '',
    action: wordField(fields.action),
    scanner,
    project: labelField(fields.project),
    confidence: wordField(fields.confidence),
    value: textField(fields.value)
      ? safeValue(textField(fields.value), rule, scanner, masks)
      : null,
    fingerprint: null,
    tripwire: null,
    callId: null,
    exposure: among(EXPOSURES, fields.exposure),
    place: longField(fields.place),
    placeLine: Number.isSafeInteger(line) && line > 0 ? line : null,
    variable: labelField(fields.variable),
    harmless: among(HARMLESS_REASONS, fields.harmless),
    leakClass: among(LEAK_CLASSES, fields.leakclass),
    destination: labelField(fields.destination),
    response: among(RISK_RESPONSES, fields.response),
    host: labelField(fields.host)?.replaceAll(':', '-') ?? UNNAMED_MACHINE,
    uid: /^[\da-f]{12}-\d+-[\da-z]+$/.test(uid)
      ? uid
      : `${NO_INSTALLATION}-${Number(fields.id) || 0}-${time.toString(36)}`,
    wasAlert: fields.alert === true && fields.acknowledged !== true,
  }
}
