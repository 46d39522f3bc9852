import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { finding, sample, sampleLines } from '../support/logs'
import { newSandbox } from '../support/monitor'
import { BIN } from '../support/sandbox'

const expected = JSON.parse(readFileSync(sample('expected.json'), 'utf8'))
const hooks = readFileSync(sample('fullsend/hooks.jsonl'), 'utf8')

function countBy(events, keyOf) {
  const counts = {}
  for (const event of events) counts[keyOf(event)] = (counts[keyOf(event)] ?? 0) + 1
  return counts
}

function imported(content: string | Buffer) {
  const sandbox = newSandbox()
  const result = sandbox.run(['import', sandbox.write('log.txt', content)])
  const events = sandbox.json('events').map(({ source: _source, line: _line, ...event }) => event)
  return { ...result, sandbox, events }
}

test.each(Object.keys(expected).filter((name) => !name.endsWith('canaries.jsonl')))(
  'counts of %s',
  (name) => {
    const sandbox = newSandbox()
    const want = expected[name]
    expect(sandbox.run(['import', sample(name)]).status).toBe(0)
    const [stats] = sandbox.json('stats')
    expect([stats.events, stats.badLines, stats.openAlerts]).toEqual([
      want.records,
      want.unparsableLines,
      0,
    ])
    expect(stats.byRule).toEqual(want.byName ?? want.byType)

    const events = sandbox.json('events')
    expect(countBy(events, (event) => event.scanner)).toEqual(want.byScanner ?? want.byDetector)
    if (want.byType)
      return expect(countBy(events, (event) => event.confidence)).toEqual(want.byConfidence)
    expect(stats.bySeverity).toEqual(want.bySeverity)
    expect(countBy(events, (event) => event.agent ?? '')).toEqual(want.byTraceId)
    expect(countBy(events, (event) => event.action ?? '(none)')).toEqual(want.byAction)
  },
)

test.each([
  ['a byte order mark', `\uFEFF${hooks}`],
  ['CRLF', hooks.replaceAll('\n', '\r\n')],
  ['blank lines', `\n${hooks.replaceAll('\n', '\n  \n')}`],
  ['no last newline', hooks.trimEnd()],
  ['gzip under another name', gzipSync(hooks)],
  ['UTF-16', Buffer.from(`\uFEFF${hooks}`, 'utf16le')],
  ['gzipped UTF-16', gzipSync(Buffer.from(`\uFEFF${hooks}`, 'utf16le'))],
  ['gzipped big-endian UTF-16', gzipSync(Buffer.from(`\uFEFF${hooks}`, 'utf16le').swap16())],
  ['a gzipped byte order mark', gzipSync(`\uFEFF${hooks}`)],
])('%s reads like the clean file, and is the same log', (_name, content) => {
  const { events, sandbox } = imported(content)
  expect(events).toEqual(imported(hooks).events)
  expect(sandbox.json('import', sample('fullsend/hooks.jsonl'))[0]).toMatchObject({
    events: 0,
    alreadyStored: 25,
  })
})

describe('bad input', () => {
  test('UTF-16 without a byte order mark is refused by name', () => {
    const { stderr, status } = imported(Buffer.from(hooks, 'utf16le'))
    expect(status).toBe(1)
    expect(stderr).toContain('UTF-16 without a byte order mark')
  })

  test('a bad line is named by file, number and cause, never by its text', () => {
    const { stderr, status, events } = imported(
      `${finding('a')}\n{"oops": private-words\n${finding('b')}`,
    )
    expect([status, events.length]).toEqual([0, 2])
    expect(stderr).toMatch(/log\.txt:3: not valid JSON/)
    expect(stderr).not.toContain('private-words')
  })

  test('a line of exactly 1 MiB is read, and a longer one is skipped', () => {
    const ofLength = (bytes) => finding('x'.repeat(bytes - finding('').length + 1))
    const { stderr, events } = imported(
      ofLength(2 ** 20) + ofLength(2 ** 20 + 1) + finding('after'),
    )
    expect(events).toHaveLength(2)
    expect(stderr).toMatch(/:2: longer than 1 MiB/)
  })

  test('a huge line passes in constant memory', () => {
    const sandbox = newSandbox()
    const part = gzipSync(Buffer.alloc(2 ** 24, 'x'))
    const log = sandbox.write(
      'log.gz',
      Buffer.concat([
        gzipSync(finding('a')),
        ...Array(32).fill(part),
        gzipSync(`\n${finding('b')}`),
      ]),
    )
    const report = sandbox.write(
      'report.cjs',
      `process.on('exit', () => console.log(process.resourceUsage().maxRSS))`,
    )
    const { stdout, stderr } = spawnSync(process.execPath, ['-r', report, BIN, 'import', log], {
      env: sandbox.env,
      encoding: 'utf8',
    })
    expect(stdout).toContain('Imported 2 events')
    expect(stderr).toContain(':2: longer than 1 MiB')
    expect(Number(stdout.trim().split('\n').at(-1)) * 1024).toBeLessThan(2 ** 28)
  })

  test.each(['just some notes\n', '{"type":"user"}\n', '[\n  {"name": "x"}\n]', 'no newline'])(
    '%j is no known log',
    (content) => {
      const { status, stderr, sandbox } = imported(content)
      expect(status).toBe(1)
      expect(stderr).toContain('not a fullsend findings log or a Canary leaks log')
      expect(sandbox.json('stats')[0]).toMatchObject({ events: 0, badLines: 0 })
    },
  )

  test('a log saved as an array, or with CR alone, is told so', () => {
    expect(imported(`[${hooks.trim().replaceAll('\n', ',')}]`).stderr).toContain(
      'it is a JSON array',
    )
    expect(imported(hooks.replaceAll('\n', '\r')).stderr).toContain('its lines end in CR alone')
  })

  test('a missing path and a pipe fail by name, and the rest is imported', () => {
    const sandbox = newSandbox()
    spawnSync('mkfifo', [sandbox.path('pipe')])
    const { status, stdout, stderr } = sandbox.run([
      'import',
      'nowhere',
      'pipe',
      sample('fullsend/mixed.jsonl'),
    ])
    expect(status).toBe(1)
    expect(stderr).toMatch(/nowhere: no such file[^]*pipe: not a regular file/)
    expect(stdout).toContain('Imported 7 events')
  })

  test('a gzip file that ends early gives what it has, and the whole one gives the rest', () => {
    const whole = gzipSync(Array.from({ length: 20_000 }, (_, n) => finding(`line ${n}`)).join(''))
    const { status, stderr, events, sandbox } = imported(whole.subarray(0, whole.length / 2))
    expect([status, events.length > 5000]).toEqual([1, true])
    expect(stderr).toContain('the gzip data ends early')
    sandbox.run(['import', sandbox.write('whole.gz', whole)])
    expect(sandbox.json('stats')[0]).toMatchObject({ events: 20_000, badLines: 0 })
  })

  test('a cut-off last line is bad once, and no longer when it has been finished', () => {
    const [first, second] = sampleLines('fullsend/hooks.jsonl')
    const { sandbox } = imported(first + second.slice(0, 40))
    sandbox.run(['import', 'log.txt'])
    expect(sandbox.json('stats')[0]).toMatchObject({ events: 1, badLines: 1 })
    sandbox.run(['import', sandbox.append('log.txt', second.slice(40))])
    expect(sandbox.json('stats')[0]).toMatchObject({ events: 2, badLines: 0 })
  })
})

test('a folder is searched by content, archives included', () => {
  const sandbox = newSandbox()
  expect(sandbox.json('import', sample('sonomos/rotated'))[0]).toMatchObject({
    files: 2,
    events: 20_241,
    passedOver: 3,
    failures: [],
  })
  expect(sandbox.json('import', sample('sonomos/rotated'))[0]).toMatchObject({
    events: 0,
    alreadyStored: 20_241,
  })
})

test('imports of one file at the same time store it once', async () => {
  const sandbox = newSandbox()
  const log = sandbox.write('log.jsonl', finding('same').repeat(30_000))
  const runs = [1, 2, 3].map(() => sandbox.spawn(process.execPath, [BIN, 'import', log]))
  expect(await Promise.all(runs.map(({ exited }) => exited))).toEqual([0, 0, 0])
  expect(sandbox.json('stats')[0].events).toBe(30_000)
})

test('no raw value reaches the data folder, which only its owner can read', () => {
  const sandbox = newSandbox()
  const password = ['hunter', 'two', 'Q7'].join('-')
  sandbox.run([
    'import',
    sample('sonomos/v1.3'),
    sample('sonomos/current'),
    sandbox.write('f.jsonl', finding(`https://bob:${password}@host/`)),
  ])
  expect(sandbox.json('stats')[0].events).toBe(28)
  expect(statSync(sandbox.env.PERCH_HOME).mode & 0o777).toBe(0o700)
  for (const name of readdirSync(sandbox.env.PERCH_HOME)) {
    const path = join(sandbox.env.PERCH_HOME, name)
    if (statSync(path).isDirectory()) continue
    expect(statSync(path).mode & 0o777).toBe(0o600)
    expect(readFileSync(path, 'latin1')).not.toMatch(
      new RegExp(`Larkspur|Quillfeather|${password}`),
    )
  }
})

test('a numbered copy does not make its original new', () => {
  const sandbox = newSandbox()
  for (const name of ['findings.jsonl', 'findings.jsonl.1', 'findings.jsonl'])
    sandbox.run(['import', sandbox.write(name, hooks)])
  expect(sandbox.json('stats')[0].events).toBe(25)
})
