import { createHash, randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { readTranscriptLine } from '#shared/agents/claude-code/transcript'
import { isAgents } from '#shared/agents/transcript-step'
import { everythingStored, hook, payload } from '../support/hooks'
import { BIN, jsonLines, ROOT, Sandbox } from '../support/sandbox'

let sandbox: Sandbox
beforeEach(() => void (sandbox = new Sandbox()))
afterEach(() => sandbox.dispose())

const token = (n) =>
  `gh${'p'}_${createHash('sha512').update(`${n}`).digest('base64').replace(/\W/g, '').slice(0, 36)}`
const line = (type, content, fields = {}) =>
  `${JSON.stringify({ parentUuid: null, type, message: { role: type, content }, uuid: randomUUID(), timestamp: '2026-03-01T10:00:00Z', sessionId: 'agent-one', cwd: '/work/app', ...fields })}\n`
const said = (n, fields = {}) => line('user', `use ${token(n)} here`, fields)
const read = line('assistant', [
  { type: 'tool_use', id: 'c1', name: 'Read', input: { file_path: '.env' } },
])
const result = (text) =>
  line('user', [{ type: 'tool_result', tool_use_id: 'c1', content: text }], {
    toolUseResult: token('screen'),
  })
const at = (name = 'agent-one.jsonl') => join(sandbox.home, '.claude/projects/-work-app', name)
function scan() {
  const { status, stdout, stderr } = sandbox.run(['scan', '--history', '--json'])
  return { status, stderr, stdout, lines: jsonLines(stdout).map((found) => found.line) }
}

test('the reader gives the steps of a real transcript', () => {
  const steps = readFileSync(join(ROOT, 'test/fixtures/transcripts/claude-code.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .flatMap((text) => readTranscriptLine(text)!)
    .filter(({ kind }) => kind !== 'attachment')
  expect(steps.map(({ kind }) => kind).join(' ')).toBe(
    `prompt reasoning message${' call result'.repeat(4)}`,
  )
  expect(steps[4]).toMatchObject({
    callId: 'toolu_mock_1',
    text: 'hello',
    cwd: '/home/dev/project',
  })
})

test.each([
  line('user', 'text', { isCompactSummary: true }),
  line('assistant', 'text', { isCompactSummary: true }),
  line('assistant', 'text', { isApiErrorMessage: true }),
  line('assistant', [{ type: 'web_search_tool_result', content: 'text' }]),
  line('user', [{ type: 'thinking', thinking: 'text' }]),
  line('attachment', null, { attachment: { type: 'queued_command', prompt: 'text' } }),
])('what others wrote is not the agent’s: %#', (text) => {
  expect(readTranscriptLine(text)!.map(isAgents)).toEqual([false])
})

test('every way to the model is scanned once, and no raw value is kept', () => {
  const attachment = { type: 'file', filename: '/a', content: { file: { content: token(3) } } }
  const long = `${'some words\n'.repeat(200_000)}${token(2)}`
  sandbox.write(
    at(),
    said(1) + read + result(long) + line('attachment', null, { attachment }) + said(1),
  )
  sandbox.write(at('agent-one/subagents/agent-a.jsonl'), said(1) + said(4))
  sandbox.write(at('agent-one/tool-results/b.txt'), `${token(2)}\n\n\n\n${token(5)}\n`)
  const first = scan()
  expect(first).toMatchObject({ status: 1, stderr: '', lines: [1, 3, 4, 2, 5] })
  expect(scan()).toMatchObject({ status: 0, lines: [] })
  const events = sandbox.run(['events', '--json']).stdout
  expect(events).toContain('/work/app/.env, by way of the result of Read')
  expect(sandbox.run(['agents']).stdout).toContain('Claude Code')
  expect(sandbox.run(['verify']).status).toBe(0)
  const everything = everythingStored(sandbox) + first.stdout + events
  expect([1, 2, 3, 4, 5].filter((n) => everything.includes(token(n)))).toEqual([])
})

test('a torn line waits, a grown file goes on, and a rewritten one starts again', () => {
  const last = result(`1\t${token(2)}`)
  sandbox.write(at(), said(1) + read + last.slice(0, 150))
  expect(scan()).toMatchObject({ lines: [1], stderr: '' })
  sandbox.append(at(), last.slice(150))
  expect(sandbox.run(['scan', '--history']).stdout).toMatch(/:3: .* in \/work\/app\/\.env/)
  sandbox.write(at(), `${said(3)}{"cut${said(4)}${said(2)}${said(1)}${read}`)
  expect(scan()).toMatchObject({ lines: [1, 2], stderr: expect.stringContaining('at line 2') })
})

test('the guard, the scan and a fork do not count a value twice', () => {
  const prompt = (n) =>
    hook(sandbox, 'claude-code', payload('claude-code', 'UserPromptSubmit', { prompt: token(n) }))
  prompt(1)
  const original = said(1) + said(2)
  sandbox.write(at(), original)
  sandbox.write(at('fork.jsonl'), (original + said(3)).replaceAll('agent-one', 'fork'))
  expect(scan().lines).toEqual([2, 3])
  prompt(2)
  expect(sandbox.json('events')).toHaveLength(3)
})

test('two values with one mask are two leaks', () => {
  const mail = (name) => line('user', `write to ${name}@fastmail.com`)
  sandbox.write(at(), mail('maria.k') + mail('marek.w') + mail('maria.k'))
  expect(scan().lines).toEqual([1, 2])
})

test('UTF-16 with CRLF is read, and a file that is no transcript is an error', () => {
  sandbox.write(at(), Buffer.from(`\ufeff${said(1)}${said(2)}`.replaceAll('\n', '\r\n'), 'utf16le'))
  sandbox.write(at('other.jsonl'), `${token(3)}\n`)
  const { status, lines, stderr } = scan()
  expect([status, lines]).toEqual([2, [1, 2]])
  expect(stderr).toMatch(/other\.jsonl: none of its lines is a JSON object/)
})

test('Ctrl-C loses nothing', async () => {
  for (let n = 0; n < 150; n++) sandbox.write(at(`s${n}.jsonl`), said(n, { sessionId: `s${n}` }))
  const running = sandbox.spawn(process.execPath, [BIN, 'scan', '--history', '--json'])
  running.child.stdout.once('data', () => running.child.kill('SIGINT'))
  expect(await running.exited).toBe(2)
  expect(scan().status).toBe(1)
  expect(sandbox.json('events', '--limit', '1000')).toHaveLength(150)
})

test('lines may end in a bare CR', () => {
  sandbox.write(at(), (said(1) + said(2)).replaceAll('\n', '\r'))
  expect(scan().lines).toEqual([1, 2])
})

test('the canary token is left out, and a silenced value is until the silence is undone', () => {
  sandbox.env.FULLSEND_CANARY_TOKEN = token(1)
  const silence = (silences) =>
    sandbox.write(
      join(sandbox.env.PERCH_HOME, 'leaks.json'),
      JSON.stringify({ version: 1, silences }),
    )
  sandbox.write(at(), said(1) + read + result(token(2)))
  silence([{ scope: 'path', key: '/work/app' }])
  expect(scan()).toMatchObject({ status: 0, lines: [] })
  silence([])
  expect(scan().lines).toEqual([3])
})
