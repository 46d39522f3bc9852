import { createHash } from 'node:crypto'
import { linkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { capped, deepened, HEAP_CAP, makeDevice, makeLoop, makePipe } from '../support/bad-input'
import { shellCall } from '../support/hooks'
import { finding, leak } from '../support/logs'
import { newSandbox } from '../support/monitor'
import { transcriptLines, transcriptPath } from '../support/review'

const TOO_DEEP = 'nested more than 500 levels deep'
const HOOK = ['hook', 'claude-code']
const call = (command = 'ls', extra = {}) =>
  JSON.stringify(shellCall('claude-code', { tool_input: { command, ...extra } }))
const refusal = (cause: string, status = 1) => ({ status, said: expect.stringContaining(cause) })
const email = 'Write to mara.voss@fastmail.com'
const token = `ghp_${createHash('sha256').update('perch').digest('hex').slice(0, 36)}`

describe.skipIf(process.platform === 'win32')('a pipe, a device or a loop of links', () => {
  test.each([
    ['import', 1],
    ['verify', 1],
    ['backtest', 1],
    ['rules import', 1],
    ['tripwire import', 1],
    ['review --dry-run', 2],
  ])('is refused by perch %s', async (command, status) => {
    const sandbox = newSandbox()
    const results = [makePipe, makeDevice, makeLoop].map((make, at) =>
      capped(sandbox, [...command.split(' '), make(sandbox.path(`${at}.jsonl`))]),
    )
    expect(await Promise.all(results)).toEqual([
      refusal('not a regular file', status),
      refusal('not a regular file', status),
      refusal(status === 2 ? 'neither a file nor an agent' : 'links form a loop', status),
    ])
  })

  test('is passed over among files to scan and saved conversations', async () => {
    const sandbox = newSandbox()
    const path = sandbox.write(transcriptPath(sandbox), transcriptLines([{ prompt: email }]))
    for (const [at, make] of [makePipe, makeDevice, makeLoop].entries())
      make(join(path, `../${at}.jsonl`))
    const scan = await capped(sandbox, ['scan', join(path, '..')])
    expect(scan.said.match(/Skipped/g)).toHaveLength(3)
    expect(scan.said).toContain('email')
    expect((await capped(sandbox, ['scan', '--history'])).said).toMatch(/email[^]*form a loop/)
  })

  test('makes a source unreadable, and holds up no other', async () => {
    const sandbox = newSandbox()
    const odd = [makePipe, makeDevice, makeLoop].map((make, at) => {
      const path = sandbox.write(`logs/${at}/findings.jsonl`, '')
      return { path, spoil: () => make(path) }
    })
    const watch = [...odd.map(({ path }) => path), sandbox.path('logs')]
    const { call } = await sandbox.serve(
      ['serve', '--port', '0', ...watch.flatMap((path) => ['--watch', path])],
      HEAP_CAP,
    )
    for (const { spoil } of odd) spoil()
    sandbox.write(
      'logs/good/findings.jsonl',
      deepened(finding('DEEP') + leak({ value: 'DEEP' })) + finding('ok'),
    )
    await expect
      .poll(async () => (await call('status', {})).sources.filter(({ isDefault }) => !isDefault))
      .toMatchObject([
        { state: 'unreadable', problem: 'not a regular file' },
        { state: 'unreadable', problem: 'not a regular file' },
        { state: 'unreadable', problem: 'its symbolic links form a loop' },
        { state: 'live' },
      ])
    await expect
      .poll(() => call('events.list', { filter: { search: 'ok' }, limit: 9 }))
      .toContainEqual(expect.objectContaining({ detail: 'ok' }))
  })

  test.each([
    ['policy.json', makePipe],
    ['tripwires.json', makeDevice],
    ['leaks.json', makePipe],
  ])('as %s blocks the call', async (name, make) => {
    const sandbox = newSandbox()
    make(join(sandbox.env.PERCH_HOME, name))
    expect((await capped(sandbox, HOOK, call())).said).toMatch(`${name} (not a regular file)`)
  })

  test('as any other file of the guard changes no verdict', async () => {
    const sandbox = newSandbox()
    const names = `installs.json fingerprint.key rules.d/a.json logs/journal.jsonl logs/findings.jsonl
      sessions/agent-one.json sessions/agent-one.blocked sessions/agent-one.reported`
    for (const name of names.split(/\s+/)) makePipe(join(sandbox.env.PERCH_HOME, name))
    expect(await capped(sandbox, HOOK, call(`echo ${email} ${token}`))).toEqual({
      status: 0,
      said: '',
    })
    expect((await capped(sandbox, HOOK, call('rm -r ~/.perch'))).said).toContain('"deny"')
    makePipe(join(sandbox.env.PERCH_HOME, 'halts/all.json'))
    expect((await capped(sandbox, HOOK, call())).said).toContain('halted')
  })

  test('as a file of settings is refused', async () => {
    const sandbox = newSandbox()
    makePipe(join(sandbox.env.PERCH_HOME, 'settings.json'))
    expect(await capped(sandbox, ['sources'])).toEqual(
      refusal('settings.json (not a regular file)'),
    )
  })

  test('as the database is refused', async () => {
    const sandbox = newSandbox()
    makePipe(join(sandbox.env.PERCH_HOME, 'perch.db'))
    expect(await capped(sandbox, ['stats'])).toEqual(refusal('perch.db'))
  })
})

describe('deeply nested JSON', () => {
  test('blocks a call, however much of it there is', async () => {
    const input = call('ls', { more: 'DEEP' }).replace('"DEEP"', '['.repeat(4e6) + ']'.repeat(4e6))
    expect(await capped(newSandbox(), HOOK, input)).toEqual(refusal(TOO_DEEP, 2))
  })

  test('is checked to the bottom just within the limit', async () => {
    const nested = `${'{"a":'.repeat(490)}"ls"${'}'.repeat(490)}`
    const input = call('ls', { more: JSON.parse(nested) })
    expect(await capped(newSandbox(), HOOK, input)).toEqual({ status: 0, said: '' })
  })

  test('is refused as a rule and as a canary', async () => {
    const sandbox = newSandbox()
    const fields = { name: 'order', pattern: 'WO-1', severity: 'low', type: 'env', status: 'armed' }
    const path = sandbox.write('a.json', deepened(JSON.stringify({ ...fields, value: 'DEEP' })))
    expect(await capped(sandbox, ['rules', 'import', path])).toEqual(refusal(TOO_DEEP))
    expect(await capped(sandbox, ['tripwire', 'import', path])).toEqual(refusal('is not Canary’s'))
  })

  test('is refused by the API', async () => {
    const { origin, headers } = await newSandbox().serve(undefined, HEAP_CAP)
    const body = deepened('{"filter":"DEEP"}')
    const response = await fetch(`${origin}/api/events.count`, { method: 'POST', headers, body })
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringContaining(TOO_DEEP),
    ])
  })

  test('costs a transcript only that line', async () => {
    const sandbox = newSandbox()
    const text = deepened(
      transcriptLines([{ run: 'DEEP' }, { result: 'DEEP' }, { prompt: email }, { say: 'Done.' }]),
    )
    const path = sandbox.write(transcriptPath(sandbox), text)
    expect((await capped(sandbox, ['scan', '--history'])).said).toMatch(
      /email[^]*2 (damaged )?lines/,
    )
    expect(await capped(sandbox, ['review', '--dry-run', path])).toEqual(refusal('Write to', 0))
  })

  test.each(['import', 'verify', 'backtest', 'scan'])('does not stop perch %s', async (command) => {
    const sandbox = newSandbox()
    const path = sandbox.write('findings.jsonl', deepened(finding('DEEP')) + finding('ok'))
    expect((await capped(sandbox, [command, path])).status).toBe(0)
  })
})

describe('stated limits', () => {
  test('a hook’s input: 10 MB', async () => {
    const sandbox = newSandbox()
    const sized = (bytes: number) => capped(sandbox, HOOK, call('ls', { more: ' '.repeat(bytes) }))
    expect(await sized(10e6)).toEqual({ status: 0, said: '' })
    expect(await sized(11e6)).toEqual(refusal('exceeds 10 MB', 2))
  })

  test.each([
    ['a file of rules: 1 MB', 'a.json', ['rules', 'import', 'a.json'], 'larger than 1 MB'],
    ['a file of canaries: 10 MB', 'a.jsonl', ['tripwire', 'import', 'a.jsonl'], 'up to 10 MB'],
    ['a state file: 32 MB', 'home/.perch/policy.json', ['policy'], 'larger than 32 MB'],
  ])('%s', async (_limit, name, command, cause) => {
    const sandbox = newSandbox()
    truncateSync(sandbox.write(name, ''), 300e6)
    expect(await capped(sandbox, command)).toEqual(refusal(cause))
  })

  test('a pattern: 200 characters, and counts of 1,000', async () => {
    const sandbox = newSandbox()
    const rules = ['a'.repeat(201), '(a{900}){900}'].map((pattern, at) => ({
      name: `rule_${at}`,
      pattern,
      severity: 'low',
    }))
    const { status, said } = await capped(sandbox, [
      'rules',
      'import',
      sandbox.write('a.json', JSON.stringify(rules)),
    ])
    expect([status, said]).toEqual([1, expect.stringMatching(/200[^]*1,?000/)])
  })

  test('a custom decoy: 8,192 characters', async () => {
    const result = await capped(
      newSandbox(),
      ['tripwire', 'new', 'custom'],
      'abcdefgh'.repeat(1025),
    )
    expect(result).toEqual({ status: 1, said: expect.stringMatching(/8,?192/) })
  })

  test('a watched folder: 10,000 files', async () => {
    const sandbox = newSandbox()
    for (let n = 0; n <= 10_000; n++) sandbox.write(`many/${n}`, '')
    expect(await capped(sandbox, ['tripwire', 'watch', 'many'])).toEqual(refusal('more than 10000'))
  })

  test('a folder of logs: 100,000 entries', async () => {
    const sandbox = newSandbox()
    // Links are made sooner than files, and a pipe is counted without being read.
    for (let folder = 0; folder < 4; folder++) {
      sandbox.write(`many/${folder}/findings.jsonl`, finding(`${folder}`))
      const pipe = makePipe(sandbox.path(`many/${folder}/pipe`))
      for (let n = 0; n < 25_000; n++) linkSync(pipe, `${pipe}-${n}`)
    }
    expect(await capped(sandbox, ['import', 'many'])).toEqual(refusal('over 100000 entries'))
  })

  test('a line of a transcript: 256 MiB', async () => {
    const sandbox = newSandbox()
    const path = sandbox.write(transcriptPath(sandbox), '{"type":')
    truncateSync(path, 300e6)
    sandbox.append(path, `\n${transcriptLines([{ prompt: email }])}`)
    expect((await capped(sandbox, ['scan', '--history'])).said).toMatch(
      /email[^]*1 (damaged )?line/,
    )
  })

  test.each(['import', 'backtest'])(
    'a line of a log: 1 MiB, even out of a gzip bomb, in perch %s',
    async (command) => {
      const sandbox = newSandbox()
      const bomb = Array(150).fill(gzipSync('a'.repeat(1e6)))
      const path = sandbox.write(
        'a.jsonl.gz',
        Buffer.concat([gzipSync(finding('a')), ...bomb, gzipSync(`\n${finding('b')}`)]),
      )
      const { status, said } = await capped(sandbox, [command, path])
      expect([status, said]).toEqual([0, expect.stringMatching(/2 events/)])
      expect(said).toContain('longer than 1 MiB')
    },
  )
})
