import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { describeFault } from '#electron/platform/describe-fault'
import {
  diagnosticFiles,
  diagnosticLog,
  ROTATE_AT_BYTES,
  startDiagnosticLog,
} from '#electron/platform/diagnostic-log'
import { logError, logErrors, logUnexpected } from '#electron/platform/errors'
import { dispatcherFor } from '#shared/api/dispatch'
import { UserError } from '#shared/util/errors'
import { hook, isDenied, payload, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { launch, untilWarm } from '../support/launcher'
import { CARD, githubToken, read } from '../support/leaks'
import { finding } from '../support/logs'
import { newSandbox } from '../support/monitor'
import { jsonLines, monitorPidOf } from '../support/sandbox'

const logOf = (sandbox) => diagnosticLog(sandbox.env.PERCH_HOME)
const logText = (sandbox) =>
  existsSync(logOf(sandbox)) ? readFileSync(logOf(sandbox), 'utf8') : ''
const entries = (sandbox) => jsonLines(logText(sandbox))
const exfiltration = shellCall('claude-code', { tool_input: { command: `echo ${TOKEN}` } })

/** A hook writes its session's file into this folder, so a file in its place is a lasting fault. */
const breakSessions = (sandbox) => sandbox.write(join(sandbox.env.PERCH_HOME, 'sessions'), '')

function loggingHere() {
  const sandbox = newSandbox()
  mkdirSync(sandbox.env.PERCH_HOME)
  startDiagnosticLog(sandbox.env, 'monitor')
  return sandbox
}

function thrownBy(work) {
  try {
    return work()
  } catch (error) {
    return error
  }
}

describe('the log', () => {
  test('keeps faults, and leaves out missing files and the user’s mistakes', async () => {
    const sandbox = loggingHere()
    expect(logErrors('read nothing', () => readFileSync(sandbox.path('none')))).toBeUndefined()
    expect(logErrors('add', () => 1 + 1)).toBe(2)
    const fail = (error) =>
      dispatcherFor({ 'jobs.list': () => Promise.reject(error) }, logUnexpected)(
        'jobs.list',
        {},
        'window',
      )
    await fail(new UserError('Give the full path.'))
    expect(entries(sandbox)).toEqual([])

    logErrors('read a folder', () => readFileSync(sandbox.root))
    await fail(new TypeError('a bug', { cause: new RangeError('behind it') }))
    expect(entries(sandbox)).toMatchObject([
      {
        program: 'monitor',
        pid: process.pid,
        task: 'read a folder',
        code: 'EISDIR',
        syscall: 'read',
      },
      { task: 'answer jobs.list', error: 'TypeError', cause: { error: 'RangeError' } },
    ])
    expect(entries(sandbox)[1].stack[0]).toMatch(/^diagnostic-log\.test\.ts:\d+:\d+$/)
  })

  test('holds nothing that an error quotes', () => {
    const sandbox = loggingHere()
    const secrets = [githubToken(), TOKEN, CARD, 'ada@example.org', 'rewrite my letter']
    secrets.forEach((secret, n) =>
      [
        thrownBy(() => JSON.parse(secret)),
        thrownBy(() => readFileSync(sandbox.path(secret))),
        thrownBy(() => new RegExp(`(${secret}`)),
        new Error(`x\n    at ${secret} (/${secret}.ts:1:1)`, { cause: secret }),
        Object.assign(new Error(`x\n    at ${secret}.ts:1:1`), { message: 'changed' }),
        Object.assign(new Error(), { name: secret, code: secret, syscall: secret, path: secret }),
        secret,
      ].forEach((error, kind) => logError(`case ${n} ${kind}`, error)),
    )
    expect(entries(sandbox)).toHaveLength(35)
    for (const text of [...secrets, sandbox.root, process.cwd()])
      expect(logText(sandbox)).not.toContain(text.slice(0, 9))
  })

  test('describes an error alike whatever its message is', () => {
    const unit = fc.constantFrom('\n', '\r', '    at ', 'Error', ': ', 'f (a.ts:1:2)', 'b.js:3:4')
    fc.assert(
      fc.property(fc.string({ unit }), (message) => {
        const [plain, odd] = ['plain', message].map((text) => describeFault(new Error(text)))
        expect(odd.stack.slice(0, 2)).toEqual(plain.stack.slice(0, 2))
      }),
      { seed: 1 },
    )
  })

  test('writes a fault that repeats once an hour', () => {
    const sandbox = loggingHere()
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2026, 0, 31, 9) })
    onTestFinished(() => void vi.useRealTimers())
    const error = new Error('again')
    for (let minute = 0; minute < 150; minute++, vi.advanceTimersByTime(60_000))
      logError('poll', error)
    expect(entries(sandbox).map(({ time }) => time.slice(11, 16))).toEqual([
      '09:00',
      '10:00',
      '11:00',
    ])
  })

  test('stays within two private files, and keeps the latest faults', () => {
    const sandbox = loggingHere()
    const task = (n) => `${n} ${'x'.repeat(4000)}`
    for (let n = 0; n < 300; n++) logError(task(n))
    const files = diagnosticFiles(sandbox.env.PERCH_HOME)
    expect(readdirSync(sandbox.env.PERCH_HOME)).toHaveLength(2)
    for (const path of files) {
      expect(statSync(path).size).toBeLessThan(ROTATE_AT_BYTES + 5000)
      expect(statSync(path).mode & 0o777).toBe(0o600)
    }
    expect(entries(sandbox).at(-1).task).toBe(task(299))
  })

  test('makes no data folder', () => {
    const sandbox = newSandbox()
    startDiagnosticLog(sandbox.env, 'command')
    logError('work', new Error('failed'))
    expect(existsSync(sandbox.env.PERCH_HOME)).toBe(false)
  })
})

describe('Perch’s programs', () => {
  test('write nothing in a healthy run', async () => {
    const sandbox = newSandbox('h')
    for (const tool of ['claude-code', 'codex', 'gemini']) sandbox.run(['install', tool])
    hook(
      sandbox,
      'claude-code',
      payload('claude-code', 'SessionStart', { hook_event_name: 'SessionStart' }),
    )
    read(sandbox, githubToken())
    const host = await sandbox.serve()
    await untilWarm(sandbox)
    const log = sandbox.write('logs/findings.jsonl', `${finding('one')}not a line\n`)
    await host.call('sources.add', { path: log })
    await expect(host.call('sources.add', { path: 'relative' })).rejects.toThrow('full path')
    expect(isDenied(await launch(sandbox, exfiltration, { env: WITH_TOKEN }))).toBe(true)
    for (const line of ['resume --all', 'import nowhere', 'verify', 'export', 'uninstall codex'])
      sandbox.run(line.split(' '))
    await expect.poll(() => host.call('events.list', { filter: {}, limit: 9 })).toHaveLength(3)
    await host.stop()

    expect(entries(sandbox)).toEqual([])
    expect(sandbox.run(['doctor']).stdout).toContain(`Diagnostic log: ${logOf(sandbox)} (empty)`)
  })

  test('hooks that share a fault keep their verdicts, and do not flood the log', async () => {
    const sandbox = newSandbox()
    sandbox.run(['install', 'claude-code'])
    breakSessions(sandbox)
    const verdicts = async () => {
      const events = [
        shellCall('claude-code'),
        shellCall('claude-code'),
        { ...exfiltration, session_id: 'other' },
      ]
      const answers = await Promise.all(
        events.map((event) => launch(sandbox, event, { env: WITH_TOKEN })),
      )
      return answers.map(isDenied)
    }
    expect(await verdicts()).toEqual([false, false, true])
    expect(entries(sandbox)).toContainEqual(
      expect.objectContaining({ program: 'guard', task: 'save the session' }),
    )
    expect(statSync(logOf(sandbox)).mode & 0o777).toBe(0o600)
    const before = entries(sandbox)
    await launch(sandbox, shellCall('claude-code'))
    const hourOf = ({ time }) => time.slice(0, 13)
    expect(entries(sandbox).filter((entry) => hourOf(entry) <= hourOf(before.at(-1)))).toEqual(
      before,
    )

    rmSync(logOf(sandbox))
    mkdirSync(logOf(sandbox))
    expect(await verdicts()).toEqual([false, false, true])
  })

  test('the warm guard says why it failed closed, and the host that its monitor died', async () => {
    const sandbox = newSandbox('h')
    sandbox.run(['install', 'claude-code'])
    const host = await sandbox.serve()
    await untilWarm(sandbox)
    sandbox.write(join(sandbox.env.PERCH_HOME, 'policy.json'), githubToken())
    expect(isDenied(await launch(sandbox, shellCall('claude-code')))).toBe(true)
    process.kill(monitorPidOf(host.child.pid!), 'SIGKILL')
    await expect
      .poll(() => entries(sandbox), { timeout: 10_000 })
      .toMatchObject([
        { program: 'warm guard', task: 'check an event' },
        { program: 'serve', task: 'keep the monitor running', code: 'SIGKILL' },
      ])
    expect(logText(sandbox)).not.toContain('ghp_')
  })

  test('doctor names the log, nothing reads it as events, and erase removes it', () => {
    const sandbox = newSandbox()
    const inTheWay = breakSessions(sandbox)
    hook(sandbox, 'claude-code', shellCall('claude-code'))
    rmSync(inTheWay)
    sandbox.write(`${logOf(sandbox)}.1`, logText(sandbox))
    const diagnostics = () => JSON.parse(sandbox.run(['doctor', '--json']).stdout).diagnostics
    expect(diagnostics()).toEqual({
      path: logOf(sandbox),
      lastFaultAt: expect.stringMatching(/^\d{4}-.*Z$/),
    })
    expect(sandbox.json('events')).toEqual([])

    expect(sandbox.run(['erase', '--yes']).status).toBe(0)
    expect(diagnosticFiles(sandbox.env.PERCH_HOME).filter(existsSync)).toEqual([])
    expect(diagnostics().lastFaultAt).toBeNull()
  })
})
