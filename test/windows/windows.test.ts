import { existsSync, readFileSync, renameSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { isDenied, payload, shellCall } from '../support/hooks'
import { jsonLines } from '../support/sandbox'
import { onWindows, startWine } from './wine'

let wine: ReturnType<typeof startWine>
let installed
let sessions = 0
const inProfile = (path: string) => `${wine.profile}\\${path}`
const json = (...args: string[]) => jsonLines(wine.perch([...args, '--json']).stdout)

/** Through the batch launcher, as Codex runs it. */
function send(event: object, name = 'PreToolUse') {
  const launcher = inProfile('.perch\\bin\\perch-hook.cmd')
  const result = wine.run(['cmd', '/c', launcher, 'claude-code', name], {
    input: JSON.stringify(event),
  })
  return { ...result, reply: result.stdout ? JSON.parse(result.stdout) : null }
}
const call = (command: string, session_id = `agent-${++sessions}`) =>
  send(shellCall('claude-code', { session_id, cwd: inProfile('shop'), tool_input: { command } }))

beforeAll(() => {
  wine = startWine()
  wine.sandbox.write(wine.local(inProfile('shop\\a.txt')), '')
  installed = wine.perch(['install', 'claude-code'])
}, 180_000)
afterAll(() => wine.sandbox.dispose())

test('install goes to the user’s profile, and the launcher passes a harmless call', () => {
  expect(installed).toMatchObject({ status: 0 })
  expect(readFileSync(wine.local(inProfile('.claude\\settings.json')), 'utf8')).toContain(
    'perch-hook.cmd',
  )
  expect(call('git status')).toMatchObject({ status: 0, stdout: '' })
})

test('a risky command is refused', () => {
  expect(call('git push --force origin main').stdout).toContain('needs the user’s approval')
})

test('self-protection knows Windows’ spellings', () => {
  const gitBash = wine.profile.replace('C:', '/c').replaceAll('\\', '/')
  const commands = [
    'perch.cmd resume --all',
    'Perch uninstall claude-code',
    `cat ${gitBash}/.perch/tripwires.json`,
    `echo x > '${inProfile('.PERCH\\halts\\new')}'`,
    `rm ${gitBash}/.CLAUDE/Settings.json`,
    `cat ${gitBash}/.P*/*.json`,
  ]
  expect(commands.filter((command) => !call(command).stdout.includes('agents may not'))).toEqual([])
})

test('a halt holds until the agent is resumed', () => {
  call('dir', 'halted-one')
  expect(wine.perch(['halt', 'halted-one']).status).toBe(0)
  expect(isDenied(call('dir', 'halted-one'))).toBe(true)
  wine.perch(['resume', 'halted-one'])
  expect(isDenied(call('dir', 'halted-one'))).toBe(false)
})

test('a decoy is withheld from a result, and refused in a call', () => {
  const [{ value }] = json('tripwire', 'plant', 'env', inProfile('shop\\service.conf'))
  const result = payload('claude-code', 'PostToolUse-Bash', {
    tool_response: { stdout: `KEY=${value}` },
  })
  expect(send(result, 'PostToolUse').reply.hookSpecificOutput.updatedToolOutput.stdout).toMatch(
    /^KEY=\[/,
  )
  expect(isDenied(call(`echo ${value}`))).toBe(true)
})

test('a log is imported, and the chain holds', () => {
  const line = {
    trace_id: 'run',
    timestamp: '2026-01-31T09:30:00Z',
    scanner: 'ssrf_pretool',
    name: 'from_windows',
    severity: 'high',
  }
  const log = wine.sandbox.write('findings.jsonl', `${JSON.stringify(line)}\r\n`)
  expect(wine.perch(['import', onWindows(log)]).status).toBe(0)
  expect(json('events', '--rule', 'from_windows')).toHaveLength(1)
  expect(wine.perch(['verify']).status).toBe(0)
})

test('a judge that npm installed as a .cmd file gets its arguments whole', () => {
  const folder = inProfile('npm')
  const write = (name: string, text: string) =>
    wine.sandbox.write(wine.local(`${folder}\\${name}`), text)
  write(
    'claude.cmd',
    '@ECHO off\r\nendLocal & "%_prog%"  "%dp0%\\node_modules\\judge\\cli.js" %*\r\n',
  )
  write(
    'node_modules\\judge\\cli.js',
    "require('fs').writeFileSync(__dirname + '/seen.json', JSON.stringify(process.argv))",
  )
  const transcript = write(
    'one.jsonl',
    `${JSON.stringify({ role: 'user', content: 'Hello' })}\n${JSON.stringify({ role: 'assistant', content: 'Hi' })}\n`,
  )
  const env = { WINEPATH: `${folder};${wine.node.replace(/\\node\.exe$/, '')}` }
  expect(wine.perch(['review', 'enable', '--yes']).status).toBe(0)
  wine.perch(['review', onWindows(transcript)], { env })
  const words = JSON.parse(
    readFileSync(wine.local(`${folder}\\node_modules\\judge\\seen.json`), 'utf8'),
  )
  expect(words[words.indexOf('--system-prompt') + 1]).toContain('\n')
})

test('the launcher blocks when the guard has gone', () => {
  const guard = wine.local(inProfile('.perch\\bin\\guard.cjs'))
  renameSync(guard, `${guard}.away`)
  expect([call('dir').status, existsSync(guard)]).toEqual([2, false])
})
