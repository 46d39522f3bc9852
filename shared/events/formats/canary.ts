import { NO_POLICY, type LeakDetails, type UntypedEvent } from '../model'
import type { Severity } from '#shared/util/severity'
import { maskValue } from '#shared/detection/mask'
import {
  agentField,
  labelField,
  safeDetail,
  textField,
  wordField,
  type FieldMasks,
  type Fields,
} from './fields'
import { LEAK_CLASSES, leakRisk, leakType } from '#shared/detection/leaks/types'
import { harmlessReason, type Circumstances } from '#shared/detection/leaks/harmless'
import { placeOf } from '#shared/detection/leaks/record'
import { EXPOSURES } from '#shared/detection/leaks/vocabulary'

export function isLeak(fields: Fields): boolean {
  return 'type' in fields && ('detector' in fields || 'confidence' in fields)
}

const PROPER_MASK = /^(?:•+|[^•]{2}•+…?[^•]{2}|-----BEGIN …PRIVATE KEY----- •+)$/u
const AUDIT_SCORE = / score:\d{1,3}$/

/** Canary stores some model-reported values as given, so a bullet alone proves nothing. */
export function safeValue(
  value: string,
  rule: string,
  detector: string | null,
  masks: FieldMasks,
): string {
  const isDecoyLabel = detector === 'canary' && rule === 'canary_tripped'
  const isAuditScore = detector === 'audit' && rule === 'plugin_finding' && AUDIT_SCORE.test(value)
  const isSafe = isDecoyLabel || isAuditScore || PROPER_MASK.test(value)
  return safeDetail(isSafe ? masks('detail')(value) : maskValue(value))
}

export function leakSeverity(type: string, confidence: string | null): Severity {
  const risk = leakRisk(type, confidence)
  if (risk >= 9) return 'critical'
  if (risk >= 6) return 'high'
  if (risk >= 3) return 'medium'
  return risk >= 1 ? 'low' : 'info'
}

function describe(value: string, source: string, fields: Fields): string {
  const place = placeOf(source)
  const origin = wordField(fields.origin)
  const tool = labelField(fields.tool) ?? 'a tool'
  const step = origin && (origin === 'prompt' ? 'a prompt' : `the ${origin} of ${tool}`)
  const destination = labelField(fields.destination)
  if (destination !== null)
    return `${value} ${fields.exposure === 'sent' ? 'sent' : 'addressed'} to ${destination}, in ${place ?? step ?? 'a call'}`
  if (origin === 'upload') return `${value} in ${place ?? 'a file'}, which ${tool} would upload`
  if (place !== null) return `${value} in ${place}${step ? `, by way of ${step}` : ''}`
  if (source.startsWith('canary:')) return `${value} (decoy ${source.slice('canary:'.length)})`
  return source === 'transcript' ? `${value} in ${step ?? 'the conversation'}` : value
}

function detailsOf(fields: Fields, leak: Circumstances): LeakDetails {
  const variable = labelField(fields.variable)
  const doubt = fields.doubt === 'default' || fields.doubt === 'generic' ? fields.doubt : undefined
  const line = Number(fields.fileline)
  return {
    variable,
    placeLine: leak.place !== null && Number.isSafeInteger(line) && line > 0 ? line : null,
    harmless: fields.exposure === 'sent' ? null : harmlessReason({ ...leak, variable, doubt }),
    leakClass: LEAK_CLASSES.find((name) => name === fields.class) ?? null,
    destination: labelField(fields.destination),
  }
}

export function readLeak(fields: Fields, time: number, masks: FieldMasks): UntypedEvent {
  const rule = labelField(fields.type) ?? 'unknown'
  const detector = wordField(fields.detector)
  const confidence = wordField(fields.confidence)
  const value = safeValue(textField(fields.value), rule, detector, masks)
  const source = safeDetail(textField(fields.source))
  const exposure = wordField(fields.exposure)
  const project = labelField(fields.cwd)
  const place = placeOf(source)
  return {
    time,
    kind: 'leak',
    rule,
    severity: exposure === 'sent' ? 'critical' : leakSeverity(rule, confidence),
    agent: agentField(fields.sessionid),
    detail: describe(value, source, fields),
    action: wordField(fields.action),
    scanner: detector,
    project,
    confidence,
    value,
    tripwire: null,
    exposure: EXPOSURES.find((name) => name === exposure) ?? null,
    place,
    callId: labelField(fields.callid),
    ...detailsOf(fields, { rule, confidence, place, project }),
    // With Canary's salt file, the id of a short value such as an SSN gives the value away.
    fingerprint: leakType(rule).class === 'secret' ? labelField(fields.valueid) : null,
    ...NO_POLICY,
    response: fields.response === 'alert' || fields.response === 'record' ? fields.response : null,
  }
}
