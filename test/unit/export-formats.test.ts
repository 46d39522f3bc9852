import Ajv from 'ajv'
import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { EVENT_KINDS } from '#shared/events/vocabulary'
import { SEVERITIES } from '#shared/util/severity'
import { CSV_HEADER, csvRows } from '#shared/features/export/csv'
import { uidOf } from '#shared/features/export/machine'
import { detectionFinding } from '#shared/features/export/ocsf'
import { withTypedFields } from '#shared/events/formats/typed-fields'
import { NO_POLICY } from '#shared/events/model'

const machine = { host: 'laptop-7', installation: '00aa11bb22cc', version: '0.1.0' }
const event = (fields = {}) => ({
  id: 7,
  time: '2026-01-31T09:30:00.000Z',
  kind: 'finding' as const,
  rule: 'tool_blocked',
  severity: 'critical' as const,
  agent: 'run-1',
  detail: 'Bash',
  source: '/logs/findings.jsonl',
  acknowledged: false,
  alert: true,
  line: 3,
  action: 'block',
  scanner: 'tool_allowlist_pretool',
  project: null,
  confidence: null,
  value: null,
  tripwire: null,
  exposure: null,
  place: null,
  ...fields,
})
const typed = (fields = {}) => withTypedFields({ ...NO_POLICY, ...event(fields) })
const csvOf = (fields) => CSV_HEADER + csvRows([typed(fields)], machine)
const rowOf = (fields) =>
  parse<Record<string, string>>(csvOf(fields), { bom: true, columns: true })[0]

test('CSV has every field, and text comes back as it was', () => {
  const detail = 'said "no", twice; naïve 日本 a=b'
  expect(Object.keys(rowOf({})).sort()).toEqual([...Object.keys(event()), 'host', 'uid'].sort())
  expect(rowOf({ detail })).toMatchObject({
    detail,
    id: '7',
    alert: 'true',
    acknowledged: 'false',
    project: '',
    host: 'laptop-7',
  })
  expect(csvOf({ detail: 'a\nb\r' })).toMatch(/^\ufeffid,[^\r\n]+\r\n[^\r\n]+\r\n$/)
  expect(rowOf({ detail: '=1+1' }).detail).toBe("'=1+1")
})

test('no cell starts a formula, whichever separator the spreadsheet splits on', () => {
  const unit = fc.constantFrom(...'=+-@＝＋－＠;,"\' \t\r\n\u3000\u00a0\u200b\ufeffa1'.split(''))
  const text = fc.string({ unit, maxLength: 8 })
  fc.assert(
    fc.property(text, text, (agent, detail) => {
      const csv = csvOf({ agent, detail })
      const cells = [...parse(csv, { bom: true }).flat(), ...csv.split(/[;\t\r\n]/)]
      for (const cell of cells) expect(cell.normalize('NFKC')).not.toMatch(/^[\s"\u200b]*[-=+@]/)
    }),
    { seed: 1, numRuns: 400 },
  )
})

const object = (required, properties) => ({
  type: 'object',
  additionalProperties: false,
  required,
  properties,
})
const list = (items) => ({ type: 'array', minItems: 1, items })
const text = { type: 'string' }
const integer = { type: 'integer' }
const among = (...values) => ({ enum: values })

/** The attributes of OCSF's Detection Finding that Perch uses, with their types and enums. */
const isDetectionFinding = new Ajv().compile(
  object(
    [
      'activity_id',
      'category_uid',
      'class_uid',
      'type_uid',
      'severity_id',
      'time',
      'metadata',
      'finding_info',
    ],
    {
      category_uid: among(2),
      category_name: among('Findings'),
      class_uid: among(2004),
      class_name: among('Detection Finding'),
      activity_id: among(1),
      activity_name: among('Create'),
      type_uid: among(2004 * 100 + 1),
      type_name: among('Detection Finding: Create'),
      time: integer,
      message: text,
      is_alert: { type: 'boolean' },
      severity_id: among(0, 1, 2, 3, 4, 5, 6, 99),
      severity: text,
      status_id: among(0, 1, 2, 3, 4, 99),
      status: text,
      confidence_id: among(0, 1, 2, 3, 99),
      confidence: text,
      action_id: among(0, 1, 2, 3, 4),
      action: text,
      disposition_id: among(0, 2, 15, 99),
      disposition: text,
      finding_info: object(['uid', 'title'], {
        uid: text,
        title: text,
        desc: text,
        types: list(text),
        created_time: integer,
        data_sources: list(text),
        analytic: object(['type_id', 'name'], {
          type_id: among(0, 1, 2, 3, 4, 99),
          type: text,
          name: text,
        }),
      }),
      remediation: object(['desc'], { desc: text }),
      device: object(['type_id', 'hostname'], {
        type_id: integer,
        type: text,
        hostname: text,
        uid: text,
      }),
      resources: list({
        ...object([], { type: text, uid: text, name: text }),
        anyOf: [{ required: ['uid'] }, { required: ['name'] }],
      }),
      metadata: object(['product', 'version'], {
        version: among('1.4.0'),
        uid: text,
        profiles: list(among('security_control')),
        product: object(['name', 'vendor_name'], { name: text, vendor_name: text, version: text }),
      }),
      unmapped: { type: 'object', additionalProperties: { not: { type: 'null' } } },
    },
  ),
)

test('every sort of event is a valid Detection Finding', () => {
  const fields = fc.record({
    kind: fc.constantFrom(...EVENT_KINDS),
    severity: fc.constantFrom(...SEVERITIES),
    rule: fc.constantFrom('email', 'ssrf_blocked', 'never_heard_of', 'constructor'),
    action: fc.constantFrom(null, 'block', 'warn', 'redact', 'odd'),
    confidence: fc.constantFrom(null, 'low', 'certain', 'odd'),
    agent: fc.constantFrom(null, 'a'),
    project: fc.constantFrom(null, '/p'),
    acknowledged: fc.boolean(),
  })
  fc.assert(
    fc.property(fields, (chosen) => {
      void isDetectionFinding(detectionFinding(typed(chosen), machine))
      expect(isDetectionFinding.errors).toBeNull()
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a finding says how severe it was, what was done, and on which machine', () => {
  expect(detectionFinding(typed(), machine)).toMatchObject({
    time: Date.UTC(2026, 0, 31, 9, 30),
    severity_id: 5,
    status_id: 1,
    action_id: 2,
    disposition_id: 2,
    device: { hostname: 'laptop-7' },
  })
  expect(
    detectionFinding(typed({ severity: 'info', action: 'warn', acknowledged: true }), machine),
  ).toMatchObject({ severity_id: 1, status_id: 4, action_id: 3 })
  expect(uidOf(event({ acknowledged: true }), { ...machine, host: 'renamed' })).toBe(
    uidOf(event(), machine),
  )
  expect(uidOf(event(), { ...machine, installation: 'other' })).not.toBe(uidOf(event(), machine))
})
