import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './sandbox'

export const sample = (name: string) => join(ROOT, 'test/fixtures/samples', name)

/** A sample's lines, each with its newline. */
export const sampleLines = (name: string) => readFileSync(sample(name), 'utf8').split(/(?<=\n)/)

export function sampleLine(name: string, containing: string) {
  const line = sampleLines(name).find((text) => text.includes(containing))
  if (!line) throw new Error(`${name} has no line with ${containing}`)
  return line
}

export const RUN_ID = '3f6c1a52-8d04-4b7e-9a31-c25e7d90b148'
export const SESSION_ID = '5d1c9e74-0b3a-4c68-a2f5-7e9148b6d0c3'

export function finding(detail: string, fields = {}) {
  const line = {
    trace_id: RUN_ID,
    timestamp: new Date().toISOString(),
    phase: 'hook_pretool',
    scanner: 'tool_allowlist_pretool',
    name: 'tool_blocked',
    severity: 'critical',
    detail,
    action: 'block',
  }
  return `${JSON.stringify({ ...line, ...fields })}\n`
}

export function leak(fields = {}) {
  const line = {
    type: 'email',
    value: 'ma••••••co',
    detector: 'regex',
    confidence: 'high',
    timestamp: new Date().toISOString(),
    session_id: SESSION_ID,
  }
  return `${JSON.stringify({ ...line, ...fields })}\n`
}
