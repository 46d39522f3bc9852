// Stands in for three of fullsend's hooks, with their exit codes, reasons and findings.
import { existsSync } from 'node:fs'
import { isInFullsendList } from '#shared/guard/allowlist'
import { safeToolName } from '#shared/guard/tool-name'
import { UserError } from '#shared/util/errors'
import { scannerOf, type Scanner } from '#shared/detection/tripwires/scanner'
import { dataFolder, type Environment } from '../platform/places'
import { primitives } from '../platform/decoy-primitives'
import type { Payload } from '#shared/agents/profile'
import { withinDeadline } from './deadline'
import { logErrors, logUnexpected } from '../platform/errors'
import { appendLine, appendToOwnLog, findingsLog } from '../state/logs'
import { causeOf, parsePayload, readInput, type Answer } from './stdio'

/** fullsend's own limit, in characters, and its own words for it. */
const MAX_INPUT = 10 * 1024 * 1024
const TOO_LARGE = 'input exceeds 10 MB limit'
import { maskerOf } from './masking'

export const FULLSEND_HOOKS = [
  'canary_pretool',
  'canary_posttool',
  'tool_allowlist_pretool',
] as const
type Hook = (typeof FULLSEND_HOOKS)[number]

const SANDBOX_WORKSPACE = '/sandbox/workspace'

interface Block {
  name: string
  reason: string
  detail?: string
}

function toolNameOf({ tool_name: name }: Payload, scanner: Scanner): string {
  const text =
    typeof name === 'string' ? name : typeof name === 'number' && name ? String(name) : ''
  return safeToolName(text, { scanner })
}

function check(hook: Hook, payload: Payload, env: Environment): Block | null {
  const scanner = scannerOf('', [], env.FULLSEND_CANARY_TOKEN, primitives)
  const tool = toolNameOf(payload, scanner)
  if (hook === 'tool_allowlist_pretool') {
    if (!tool) return { name: 'tool_blocked', reason: 'Tool name is empty or missing' }
    if (
      typeof payload.tool_name === 'string' &&
      isInFullsendList(env.FULLSEND_TOOL_ALLOWLIST ?? '', payload.tool_name)
    )
      return null
    return {
      name: 'tool_blocked',
      reason: `Tool '${tool}' is NOT in the allowlist`,
      detail: `Tool '${tool}' blocked by allowlist`,
    }
  }
  const isInput = hook === 'canary_pretool'
  const searched = isInput ? payload.tool_input : [payload.tool_result, payload.tool_response]
  if (scanner.hits(searched).length === 0) return null
  return isInput
    ? {
        name: 'canary_exfil',
        reason: `CANARY_EXFIL: canary token found in ${tool || 'unknown'} input`,
      }
    : {
        name: 'canary_leak',
        reason: `CANARY_LEAKED: canary token found in ${tool || 'unknown'} result`,
      }
}

/** fullsend's limit counts characters, each of which can take four bytes. */
function readCharacters(): string {
  const input = readInput(4 * MAX_INPUT, TOO_LARGE)
  if (input.length > MAX_INPUT && input.replace(/[\udc00-\udfff]/g, '').length > MAX_INPUT)
    throw new UserError(TOO_LARGE)
  return input
}

function log(
  hook: Hook,
  { name, reason, detail = reason }: Block,
  env: Environment,
  chosenPath: string | undefined,
): void {
  const finding = {
    trace_id: env.FULLSEND_TRACE_ID ?? '',
    timestamp: new Date().toISOString().replace('Z', '000+00:00'),
    phase: hook.endsWith('pretool') ? 'hook_pretool' : 'hook_posttool',
    scanner: hook,
    name,
    severity: 'critical',
    detail,
    action: 'block',
  }
  const path =
    chosenPath ||
    env.PERCH_FINDINGS_LOG ||
    (existsSync(SANDBOX_WORKSPACE) && `${SANDBOX_WORKSPACE}/.security/findings.jsonl`)
  if (path) appendLine(path, finding)
  else appendToOwnLog(findingsLog(dataFolder(env)), maskerOf(env).record(finding))
}

export function runFullsendHook(hook: Hook, logPath: string | undefined, env: Environment): Answer {
  let found: Block | null
  try {
    const input = readCharacters()
    found = input.trim() === '' ? null : withinDeadline(() => check(hook, parsePayload(input), env))
  } catch (error) {
    logUnexpected('check an event for fullsend', error)
    const prefix = hook === 'tool_allowlist_pretool' ? 'ALLOWLIST' : 'CANARY'
    found = { name: 'guard_error', reason: `${prefix}_HOOK_ERROR: ${causeOf(error)}` }
  }
  const block = found
  if (!block) return { exitCode: 0 }
  logErrors('log a finding for fullsend', () => log(hook, block, env, logPath))
  // Byte for byte as fullsend prints it: with spaces, except for its errors.
  const gap = block.name === 'guard_error' ? '' : ' '
  return {
    exitCode: 1,
    stdout: `{"decision":${gap}"block",${gap}"reason":${gap}${JSON.stringify(block.reason)}}`,
  }
}
