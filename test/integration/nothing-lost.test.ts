// What the user did is neither lost nor doubled, and nothing is left behind.
import { mkdirSync, readdirSync, readFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { daysAgo, filesHolding } from '../support/archive'
import { canMount, NO_MOUNTS, SmallDisk } from '../support/faults'
import { hook, shellCall } from '../support/hooks'
import { finding, leak } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'
import { CLEAN, scriptedJudge, SESSION, suspicious, writeTranscript } from '../support/review'
import { BIN } from '../support/sandbox'
import { appendActivity } from '../support/sessions'

const inData = (sandbox, ...names) => join(sandbox.env.PERCH_HOME, ...names)
const many = (count, line) => Array.from({ length: count }, (_, n) => line(n))
const audit = (sandbox) => sandbox.json('audit').map(({ text }) => text)
const findings = (count) => many(count, (n) => finding(`damson ${n}`)).join('')

/** Runs a command that is killed the first time that it calls this function of `fs` on such a path. */
function killedAt(sandbox, name, pathPart, args) {
  const preload = sandbox.write(
    'kill.cjs',
    `const fs = require('node:fs'), real = fs.${name}
     fs.${name} = (path, ...rest) =>
       String(path).includes('${pathPart}') ? process.kill(process.pid, 'SIGKILL') : real(path, ...rest)
     require('node:module').syncBuiltinESMExports()`,
  )
  expect(sandbox.run(args, { env: { NODE_OPTIONS: `-r ${preload}` } }).signal).toBe('SIGKILL')
}

describe('erasing', () => {
  test.each(['a command', 'the monitor'])('is finished by %s after a kill', async (next) => {
    const sandbox = newSandbox()
    sandbox.run(['import', sandbox.write('findings.jsonl', findings(5000))])
    killedAt(sandbox, 'rmSync', 'diagnostics', ['erase', '--yes'])
    expect(filesHolding(sandbox.env.PERCH_HOME, 'damson')).not.toEqual([])
    sandbox.run(['halt', '--all'])
    if (next === 'the monitor') await sandbox.serve()
    else sandbox.run(['stats'])
    await expect.poll(() => filesHolding(sandbox.env.PERCH_HOME, 'damson')).toEqual([])
    expect(audit(sandbox)).toEqual(
      expect.arrayContaining(['Erased everything', 'Halted all agents']),
    )
  })

  test('works on a full disk', async ({ skip }) => {
    skip(!canMount(), NO_MOUNTS)
    const disk = await SmallDisk.create()
    disk.run(['import', disk.write('findings.jsonl', findings(10_000))])
    disk.fill()
    expect(disk.run(['erase', '--yes'])).toMatchObject({ status: 0, stderr: '' })
    expect(filesHolding(disk.reach(), 'damson')).toEqual([])
  })
})

describe('the guard’s logs', () => {
  function rotateAway(sandbox, name, event, env = {}) {
    for (let round = 0; round < 10; round++) {
      truncateSync(sandbox.append(inData(sandbox, 'logs', name), ''), 4 * 2 ** 20)
      hook(sandbox, 'codex', event, env)
    }
  }

  test.each([
    ['unread', 1],
    ['read', 0],
  ])('keep an %s action once, and show a gap only for unread activity', async (state, gaps) => {
    const sandbox = newSandbox()
    sandbox.run(['policy', 'halt', '--after', '3'])
    appendActivity(sandbox, 'early', [{ moment: 'prompt' }], Date.parse('2026-01-01'))
    truncateSync(inData(sandbox, 'logs/journal.jsonl'), 4 * 2 ** 20)
    hook(sandbox, 'codex', shellCall('codex'))
    if (state === 'read') sandbox.run(['stats'])
    rotateAway(sandbox, 'journal.jsonl', shellCall('codex'))
    const texts = audit(sandbox)
    expect(texts.filter((text) => text.includes('after 3 blocked calls'))).toHaveLength(1)
    expect(texts.filter((text) => /^Gap .* from 2025-12-31/.test(text))).toHaveLength(gaps)
    expect(sandbox.run(['verify']).stdout).toMatch(/activity has \d gaps/)
  })

  test('drop no finding', () => {
    const sandbox = newSandbox()
    rotateAway(sandbox, 'findings.jsonl', shellCall('codex'), { FULLSEND_TOOL_ALLOWLIST: 'Read' })
    expect(sandbox.json('events').filter(({ rule }) => rule === 'tool_blocked')).toHaveLength(10)
  })
})

test('commands that run at once lose no update', async () => {
  const sandbox = newSandbox()
  const projects = many(8, (n) => sandbox.path(`project-${n}`))
  for (const project of projects) mkdirSync(project)
  const runs = projects.flatMap((project) => [
    ['install', 'codex', '--project', project],
    ['policy', 'allowlist', 'watch', 'Read', '--project', project],
  ])
  const codes = await Promise.all(
    runs.map((args) => sandbox.spawn(process.execPath, [BIN, ...args]).exited),
  )
  expect(new Set(codes)).toEqual(new Set([0]))
  expect(JSON.parse(readFileSync(inData(sandbox, 'installs.json'), 'utf8')).installs).toHaveLength(
    8,
  )
  expect(sandbox.json('policy')[0].projects).toHaveLength(8)
})

test('a change from a stale window keeps what a command has changed meanwhile', async () => {
  const sandbox = newSandbox()
  const { call } = await new TestMonitor(sandbox).start()
  const { policy: base } = await call('policy.get', {})
  sandbox.run(['policy', 'allowlist', 'watch', 'Read', '--project', sandbox.home])
  expect(
    await call('policy.set', { base, policy: { ...base, haltAfterBlocked: 5 } }),
  ).toMatchObject({
    haltAfterBlocked: 5,
    projects: [{ folder: sandbox.home }],
  })
})

test('an import brings pruned events back once, and says what retention will do', () => {
  const sandbox = newSandbox()
  const timestamp = daysAgo(100)
  const lines = finding('old', { timestamp }).repeat(3) + leak({ timestamp }) + finding('new')
  const path = sandbox.write('findings.jsonl', lines)
  sandbox.run(['import', path])
  const [stats] = sandbox.json('stats')
  sandbox.run(['retention', '--events', '30d'])
  expect(sandbox.json('events')).toHaveLength(1)

  expect(sandbox.run(['import', path, sandbox.write('copy.jsonl', lines)])).toMatchObject({
    stdout: expect.stringContaining('Retention had removed 4 of them'),
    stderr: expect.stringContaining('keeps events for 30 days, so a running Perch removes 4 older'),
  })
  expect(sandbox.json('import', path)).toMatchObject([{ events: 0, alreadyStored: 5 }])
  expect(sandbox.json('events')).toHaveLength(5)
  expect(sandbox.json('stats')).toEqual([stats])
  expect(sandbox.json('verify')).toMatchObject([{ status: 'verified' }])
})

test('what a source got while it was removed by mistake is still news', async () => {
  const sandbox = newSandbox()
  const path = sandbox.write('logs/findings.jsonl', finding('before'))
  const monitor = await TestMonitor.watching(sandbox, path)
  await monitor.call('sources.remove', { path })
  await monitor.catchUp()
  sandbox.append(path, finding('meanwhile'))
  await monitor.call('sources.add', { path })
  await monitor.catchUp()
  expect(await monitor.events()).toMatchObject([
    { alert: false },
    { detail: 'meanwhile', alert: true },
  ])
})

test('the next start removes what a killed export left', () => {
  const sandbox = newSandbox()
  sandbox.run(['import', sandbox.write('findings.jsonl', findings(3))])
  mkdirSync(sandbox.path('out'))
  killedAt(sandbox, 'chmodSync', '.perch-export', [
    'export',
    '--output',
    sandbox.path('out/all.jsonl'),
  ])
  expect(readdirSync(sandbox.path('out'))).toHaveLength(1)
  sandbox.run(['stats'])
  expect(readdirSync(sandbox.path('out'))).toEqual([])
})

test('an emptied database is one alert, and old findings are history', () => {
  const sandbox = newSandbox()
  hook(sandbox, 'codex', shellCall('codex'), { FULLSEND_TOOL_ALLOWLIST: 'Read' })
  sandbox.run(['ack', '1'])
  truncateSync(inData(sandbox, 'perch.db'))
  expect(sandbox.json('events', '--open')).toMatchObject([{ rule: 'database_rebuilt' }])
  expect(sandbox.json('events')).toHaveLength(2)
})

test('a later review does not hide a suspicious verdict until its alert is closed', async () => {
  const sandbox = newSandbox()
  writeTranscript(sandbox, [{ prompt: 'Fix it' }, { run: 'ls' }])
  for (const answer of [suspicious(2), CLEAN]) {
    scriptedJudge(sandbox, answer)
    sandbox.run(['review', SESSION])
  }
  const { call } = await new TestMonitor(sandbox).start()
  const shown = () => call('review.ofAgent', { agent: SESSION })
  expect(await shown()).toMatchObject({
    last: { verdict: 'clean' },
    stillOpen: [{ detail: expect.stringContaining('It sent data away.') }],
  })
  sandbox.run(['ack', '1'])
  expect((await shown()).stillOpen).toEqual([])
})

test('a tab that opens late is not told that Perch was closed', async () => {
  const sandbox = newSandbox()
  const path = sandbox.write('logs/findings.jsonl', '')
  const monitor = await TestMonitor.watching(sandbox, path)
  sandbox.append(path, finding('live'))
  await monitor.catchUp()
  const { notice } = await monitor.call('alerts.take', { openedAt: Date.now() + 1 })
  expect(notice.title).not.toContain('closed')
})

test('the audit trail says in words what was set and what was acknowledged', async () => {
  const sandbox = newSandbox()
  hook(sandbox, 'codex', shellCall('codex'), { FULLSEND_TOOL_ALLOWLIST: 'Read' })
  const { call } = await new TestMonitor(sandbox).start()
  await call('alerts.configure', { notifies: false })
  await call('spikes.configure', { haltOnSpike: true })
  await call('leaks.respond', { responses: { secret: 'mask' } })
  sandbox.run(['ack', '1'])
  expect(audit(sandbox)).toEqual(
    expect.arrayContaining([
      'Turned notifications off',
      'Changed spike detection: a spike halts its agent',
      expect.stringMatching(/^Changed the response to leaks: what is found under “.+” is masked$/),
      expect.stringMatching(/^Acknowledged “.+” of Codex · project/),
    ]),
  )
})
