import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import type { Sandbox } from './sandbox'

export const newToken = () =>
  `gh${'p'}_${randomBytes(60).toString('base64').replace(/\W/g, '').slice(0, 36)}`

export const asLines = (records: object[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('')

/** Appends activity as the guard writes it, without a process for each line. */
export function appendActivity(
  sandbox: Sandbox,
  agent: string,
  steps: object[],
  from = Date.now(),
) {
  const common = { record: 'activity', tool: 'claude-code', agent, verdict: 'allowed' }
  const lines = steps.map((step, at) => ({
    ...common,
    time: new Date(from - steps.length + at).toISOString(),
    project: '/work/shop',
    ...step,
  }))
  sandbox.append(join(sandbox.env.PERCH_HOME, 'logs/journal.jsonl'), asLines(lines))
}

/** A prompt for every 50 calls, each of which reads a numbered file. */
export const manyCalls = (count: number, first = 0) =>
  Array.from({ length: count }, (_, at) => first + at).flatMap((n) => {
    const call = { toolName: 'Read', callId: `call_${n}` }
    return [
      ...(n % 50 === 0 ? [{ moment: 'prompt' }] : []),
      {
        ...call,
        moment: 'call',
        summary: `Read src/file-${n}.ts`,
        reads: [`/work/shop/src/file-${n}.ts`],
      },
      { ...call, moment: 'result' },
    ]
  })

/** Saves a Claude Code session. A text is a prompt, and a pair is a command with its output. */
export function saveSession(sandbox: Sandbox, id: string, steps, time = Date.now(), lineIds = id) {
  const messages = steps.flatMap((step, at) => {
    if (typeof step === 'string') return [['user', step]]
    const [command, content, callId = `${lineIds}-call-${at}`] = step
    return [
      ['assistant', [{ type: 'tool_use', id: callId, name: 'Bash', input: { command } }]],
      ['user', [{ type: 'tool_result', tool_use_id: callId, content }]],
    ]
  })
  const lines = messages.map(([role, content], at) => ({
    parentUuid: null,
    uuid: `${lineIds}-${at}`,
    sessionId: id,
    cwd: '/work/shop',
    timestamp: new Date(time + at),
    type: role,
    message: { role, content },
  }))
  return sandbox.write(`${sandbox.home}/.claude/projects/-work-shop/${id}.jsonl`, asLines(lines))
}
