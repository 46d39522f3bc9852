import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { guardLog } from '../support/hooks'
import { newSandbox } from '../support/monitor'
import { monitorPidOf } from '../support/sandbox'

const CANARY = ['canary', 'of', 'large', 'input'].join('-')
const MB = 2 ** 20

const media = (start: string, size: number) =>
  Buffer.concat([Buffer.from(start, 'latin1'), randomBytes(size)]).toString('base64')
const screenshot = () => ({ type: 'image', source: { data: media('\x89PNG\r\n\x1a\n', 4 * MB) } })
const prose = (size: number) => 'plain words here\n'.repeat(size / 17)
const result = (tool_name, tool_response, more = {}) => ({
  hook_event_name: 'PostToolUse',
  session_id: 'large',
  tool_name,
  tool_input: {},
  tool_response,
  ...more,
})
const send = (sandbox, event, agent = 'claude-code') =>
  sandbox.run(['hook', agent], {
    input: JSON.stringify(event),
    env: { FULLSEND_CANARY_TOKEN: CANARY },
  })

test.each([
  [
    'a PDF',
    'claude-code',
    () => result('Read', { type: 'pdf', file: { base64: media('%PDF-1.7', 8 * MB) } }),
  ],
  [
    'an edit of a large file',
    'claude-code',
    () => result('Edit', { originalFile: prose(12 * MB) }),
  ],
  [
    'a batch of screenshots',
    'claude-code',
    () => ({
      hook_event_name: 'PostToolBatch',
      tool_calls: [1, 2, 3].map(() => result('Read', [screenshot()])),
    }),
  ],
  [
    'what only the terminal shows',
    'gemini',
    () =>
      result(
        'replace',
        { llmContent: 'Done', returnDisplay: { newContent: prose(12 * MB) } },
        { hook_event_name: 'AfterTool' },
      ),
  ],
])('%s passes', (_name, agent, event) => {
  const sandbox = newSandbox()
  expect(send(sandbox, event(), agent)).toMatchObject({ status: 0, stdout: '' })
  expect(sandbox.json('events')).toEqual([])
})

test('text beside media is still withheld, and the media come back whole', () => {
  const blocks = [screenshot(), screenshot(), { type: 'text', text: `It is ${CANARY}` }]
  const { stdout } = send(newSandbox(), result('mcp__browser__look', blocks))
  const [first, second, text] = JSON.parse(stdout).hookSpecificOutput.updatedToolOutput
  expect(JSON.stringify([first, second]) === JSON.stringify(blocks.slice(0, 2))).toBe(true)
  expect(text.text).not.toContain(CANARY)
})

test.each([
  ['prose', () => prose(11 * MB)],
  ['prose that begins like an image', () => `iVBORw0KGg ${prose(11 * MB)}`],
])(
  'too much %s is withheld with its cause, and the alert names the agent and the tool',
  (_name, text) => {
    const sandbox = newSandbox()
    const { stdout } = send(sandbox, result('mcp__files__dump', text()))
    expect(JSON.parse(stdout).hookSpecificOutput.updatedToolOutput).toMatch(
      /exceeds 10 MB.*smaller part/,
    )
    expect(stdout).not.toContain('doctor')
    expect(sandbox.json('events')).toMatchObject([
      {
        rule: 'too_large',
        agent: 'large',
        alert: true,
        outcome: 'withheld',
        detail: expect.stringMatching(/^mcp__files__dump/),
      },
    ])
  },
)

test('a batch does not check a large result again, but checks any other', () => {
  const sandbox = newSandbox()
  const text = prose(MB / 2)
  const batch = (tool_use_id) => ({
    hook_event_name: 'PostToolBatch',
    session_id: 'large',
    tool_calls: [result('Read', text + CANARY, { tool_use_id })],
  })
  send(sandbox, result('Read', text, { tool_use_id: 'checked' }))
  expect(send(sandbox, batch('checked')).stdout).toBe('')
  expect(send(sandbox, batch('other')).stdout).toContain('"continue":false')
})

test(
  'very large work stays out of the warm guard, and a frozen monitor is restarted',
  { timeout: 90_000 },
  async () => {
    const sandbox = newSandbox()
    sandbox.run(['install', 'claude-code'])
    const host = await sandbox.serve()
    const home = sandbox.env.PERCH_HOME
    await expect
      .poll(
        () => existsSync(join(home, 'run/guard.sock')) && existsSync(join(home, 'run/large.sock')),
      )
      .toBe(true)
    const monitor = monitorPidOf(host.child.pid)
    async function wasWarm(event) {
      const { child, exited } = sandbox.spawn(join(home, 'bin/perch-hook'), [
        'claude-code',
        event.hook_event_name,
      ])
      child.stdin.end(JSON.stringify(event))
      expect(await exited).toBe(0)
      return guardLog(sandbox, 'journal').at(-1).pid === monitor
    }
    const prompt = (file) => ({ hook_event_name: 'UserPromptSubmit', prompt: `See @${file}` })
    expect(await wasWarm(result('Read', prose(1000)))).toBe(true)
    expect(await wasWarm(result('Read', prose(MB / 5)))).toBe(true)
    expect(await wasWarm(result('Read', prose(3 * MB)))).toBe(false)
    expect(await wasWarm(prompt(sandbox.write('small.txt', prose(1000))))).toBe(true)
    expect(await wasWarm(prompt(sandbox.write('large.txt', prose(MB))))).toBe(false)

    process.kill(monitor, 'SIGSTOP')
    await expect(host.call('status', {})).rejects.toThrow('stopped before it answered')
    await expect
      .poll(() =>
        host.call('status', {}).then(
          () => true,
          () => false,
        ),
      )
      .toBe(true)
    expect(monitorPidOf(host.child.pid)).not.toBe(monitor)
  },
)
