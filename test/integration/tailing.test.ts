import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
} from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { finding, leak } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'

const timestamp = '2026-01-31T09:30:00Z'
/** One line for each letter, the same line for the same letter. */
const lines = (letters: string) =>
  Array.from(letters, (letter) => finding(letter, { timestamp })).join('')

async function tailing(name: string, letters: string) {
  const sandbox = newSandbox()
  const log = sandbox.write(`logs/${name}`, lines(letters))
  const monitor = await TestMonitor.watching(sandbox, log)
  return { sandbox, log, monitor, stored: async () => (await monitor.details()).join('') }
}

describe.each(['running', 'closed'])('with Perch %s', (mode) => {
  async function after(name: string, letters: string, change) {
    const context = await tailing(name, letters)
    if (mode === 'closed') await context.monitor.stop()
    change(context.sandbox, context.log)
    await context.monitor.start()
    const stored = await context.stored()
    context.sandbox.append(context.log, lines('z'))
    expect(await context.stored()).toBe(`${stored}z`)
    expect((await context.monitor.source(context.log)).badLines).toBe(0)
    return stored
  }

  test.each([
    ['appended identical lines', 'aa', 'aaaa', 'aaaa'],
    ['the same content again', 'abc', 'abc', 'abc'],
    ['the same content and more', 'abc', 'abcd', 'abcd'],
    ['other content of the same size', 'abc', 'def', 'abcdef'],
    ['other, longer content', 'ab', 'defg', 'abdefg'],
    ['other, shorter content', 'abc', 'd', 'abcd'],
    ['a line that the old content also had', 'abc', 'b', 'abcb'],
    ['an edited line', 'abcd', 'axcd', 'abcdx'],
    ['an edited first line', 'abc', 'xbc', 'abcx'],
    ['old lines again after new ones', 'ab', 'xyab', 'abxyab'],
    ['the first and last lines edited', 'abcd', 'xbcy', 'abcdxy'],
    ['one line in its old place', 'abc', 'xby', 'abcxby'],
    ['a removed line', 'abcd', 'acde', 'abcde'],
    ['the start trimmed off', 'abcd', 'cde', 'abcde'],
    ['the end trimmed off', 'abcd', 'ab', 'abcd'],
    ['nothing', 'abc', '', 'abc'],
  ])('a file rewritten with %s', async (_name, before, rewritten, stored) => {
    expect(
      await after('findings.jsonl', before, (sandbox, log) => sandbox.write(log, lines(rewritten))),
    ).toBe(stored)
  })

  test('an editor that keeps a backup does not double the log', async () => {
    const stored = await after('findings.jsonl', 'ab', (sandbox, log) => {
      renameSync(log, `${log}~`)
      sandbox.write(log, lines('abc'))
    })
    expect(stored).toBe('abc')
  })

  test.each(['findings.jsonl.1', 'findings-2026-01-31.jsonl', 'yesterday'])(
    'renamed to %s with unread lines',
    async (name) => {
      const stored = await after('findings.jsonl', 'a', (sandbox, log) => {
        sandbox.append(log, lines('b'))
        renameSync(log, sandbox.path('logs', name))
        sandbox.write(log, lines('ac'))
      })
      expect(stored).toBe('abac')
    },
  )

  test('copied, then truncated', async () => {
    const stored = await after('findings.jsonl', 'ab', (sandbox, log) => {
      copyFileSync(sandbox.append(log, lines('c')), `${log}.1`)
      sandbox.write(log, lines('a'))
    })
    expect(stored).toBe('abca')
  })

  test('rotated twice by Canary, into gzip archives', async () => {
    const stored = await after('leaks.jsonl', 'a', (sandbox, log) => {
      for (const [time, unread] of [
        ['085522', 'ab'],
        ['085523', 'c'],
      ]) {
        sandbox.write(
          `logs/archive/leaks-2026-01-31T${time}.jsonl.gz`,
          gzipSync(readFileSync(sandbox.append(log, lines(unread)))),
        )
        rmSync(log)
        sandbox.write(log, lines('a'))
      }
    })
    expect(stored).toBe('aabaca')
  })

  test('deleted, then made again', async () => {
    const stored = await after('findings.jsonl', 'ab', (sandbox, log) => {
      rmSync(sandbox.path('logs'), { recursive: true })
      sandbox.write(log, lines('cd'))
    })
    expect(stored).toBe('abcd')
  })
})

test('lines written just before a deletion are kept, and the source shows as missing', async () => {
  const { sandbox, log, monitor, stored } = await tailing('findings.jsonl', 'a')
  rmSync(sandbox.append(log, lines('b')))
  expect(await stored()).toBe('ab')
  expect((await monitor.source(log)).state).toBe('missing')
})

test('a line is cut inside a character, with a restart in the middle', async () => {
  const { sandbox, log, monitor } = await tailing('findings.jsonl', 'a')
  const line = Buffer.from(finding('日本語 🐤'))
  const cut = line.indexOf('🐤') + 2
  sandbox.append(log, line.subarray(0, cut))
  expect(await monitor.details()).toEqual(['a'])
  await monitor.stop()
  sandbox.append(log, line.subarray(cut))
  await monitor.start()
  expect(await monitor.details()).toEqual(['a', '日本語 🐤'])
  expect((await monitor.source(log)).badLines).toBe(0)
})

test('an overlong line that arrives in parts is one bad line, with the right numbers after it', async () => {
  const { sandbox, log, monitor } = await tailing('findings.jsonl', 'a')
  for (let part = 0; part < 3; part++) {
    sandbox.append(log, 'x'.repeat(900_000))
    await monitor.catchUp()
    await monitor.stop()
    await monitor.start()
  }
  sandbox.append(log, `\nbroken\n${lines('b')}`)
  expect(await monitor.details()).toEqual(['a', 'b'])
  expect(await monitor.call('sources.badLines', { path: log })).toEqual([
    { file: log, line: 3, cause: 'not valid JSON' },
    { file: log, line: 2, cause: 'longer than 1 MiB' },
  ])
})

test('importing a watched log adds nothing, and neither does watching an imported one', async () => {
  const { sandbox, log, stored } = await tailing('findings.jsonl', 'ab')
  sandbox.run(['import', sandbox.append(log, lines('c').trimEnd())])
  sandbox.append(log, `\n${lines('d')}`)
  expect(await stored()).toBe('abcd')
})

test('a whole line behind a dead writer’s fragment is kept', async () => {
  const { sandbox, log, monitor, stored } = await tailing('findings.jsonl', 'a')
  sandbox.append(log, lines('x').slice(0, 60) + lines('b'))
  expect([await stored(), (await monitor.source(log)).badLines]).toEqual(['ab', 1])
})

test('a rotated log’s last line needs no newline', async () => {
  const { sandbox, log, stored } = await tailing('findings.jsonl', 'a')
  renameSync(sandbox.append(log, lines('b').trimEnd()), `${log}.1`)
  expect(await stored()).toBe('ab')
})

test('importing a watched log does not swallow its alerts', async () => {
  const { sandbox, log, monitor } = await tailing('findings.jsonl', 'a')
  await monitor.stop()
  sandbox.run(['import', sandbox.append(log, lines('b'))])
  expect(sandbox.json('events', '--open').map(({ detail }) => detail)).toEqual(['b'])
})

test('a source is never written to', async () => {
  const { log, monitor } = await tailing('findings.jsonl', 'ab')
  const { ctimeMs } = statSync(log)
  await monitor.stop()
  await monitor.start()
  expect([statSync(log).ctimeMs, readFileSync(log, 'utf8')]).toEqual([ctimeMs, lines('ab')])
})

describe('finding sources', () => {
  test.each([{}, { PERCH_POLL: '1' }])(
    'default places that appear later are found unprompted (%j)',
    async (env) => {
      const sandbox = newSandbox()
      const monitor = await new TestMonitor(sandbox, env).start()
      const runs = join(sandbox.env.TMPDIR, 'fullsend')
      const count = async () => (await monitor.events()).length
      sandbox.write(join(runs, 'fs-rev-1/security/findings.jsonl'), finding('first run'))
      sandbox.write(join(runs, 'fs-rev-1/run-telemetry.jsonl'), finding('not findings'))
      sandbox.write(join(sandbox.home, '.sonomos/leaks.jsonl'), leak())
      sandbox.write(
        join(sandbox.home, '.claude/plugins/data/canary-sonomos/leaks.jsonl'),
        leak({ type: 'iban' }),
      )
      await expect.poll(count).toBe(3)
      sandbox.write(join(runs, 'any-name/security/findings.jsonl'), finding('second run'))
      await expect.poll(count).toBe(4)
      expect(await monitor.source(runs)).toMatchObject({
        state: 'PERCH_POLL' in env ? 'polling' : 'live',
        files: 2,
        events: 2,
      })
    },
  )

  test('a folder is searched by content, even one that is made later', async () => {
    const sandbox = newSandbox()
    const monitor = await TestMonitor.watching(sandbox, sandbox.path('later'))
    sandbox.write('later/deep/odd-name.txt', finding('found'))
    sandbox.write('later/notes.jsonl', '{"type":"user"}\n')
    expect(await monitor.details()).toEqual(['found'])
    expect(await monitor.source(sandbox.path('later'))).toMatchObject({
      badLines: 0,
      problem: null,
      files: 1,
    })
  })

  test('a source says what is wrong with it, and recovers', async () => {
    const sandbox = newSandbox()
    const [loop, notes] = [sandbox.path('loop'), sandbox.write('notes.txt', 'words\n'.repeat(50))]
    symlinkSync(loop, loop)
    const monitor = await TestMonitor.watching(sandbox, loop, notes, '/dev/null')
    expect(await monitor.source(loop)).toMatchObject({
      state: 'unreadable',
      problem: 'its symbolic links form a loop',
    })
    expect(await monitor.source('/dev/null')).toMatchObject({
      state: 'unreadable',
      problem: 'not a regular file',
    })
    expect((await monitor.source(notes)).problem).toContain('not a fullsend findings log')

    sandbox.append(notes, finding('at last'))
    expect(await monitor.details()).toEqual(['at last'])
    expect(await monitor.source(notes)).toMatchObject({ problem: null, badLines: 50 })
  })

  test('a removed source is left alone', async () => {
    const { sandbox, log, monitor, stored } = await tailing('findings.jsonl', 'a')
    await monitor.call('sources.remove', { path: log })
    sandbox.append(log, lines('b'))
    expect(await stored()).toBe('a')
  })
})

describe('alerts', () => {
  const alertsOf = async (monitor) => {
    await monitor.catchUp()
    return (await monitor.events()).map(({ alert }) => alert)
  }

  test('what a log held when it was first found is history; what came while Perch was closed is not', async () => {
    const { sandbox, log, monitor } = await tailing('findings.jsonl', 'ab')
    sandbox.append(log, lines('c'))
    await monitor.catchUp()
    await monitor.stop()
    truncateSync(log)
    sandbox.append(log, lines('d'))
    expect(await alertsOf(await monitor.start())).toEqual([false, false, true, true])
  })

  test('a new run alerts, and an old one that is copied in does not', async () => {
    const sandbox = newSandbox()
    mkdirSync(sandbox.path('runs'))
    const monitor = await TestMonitor.watching(sandbox, sandbox.path('runs'))
    sandbox.write('runs/a-old/security/findings.jsonl', lines('a'))
    sandbox.write('runs/b-new/security/findings.jsonl', finding('now'))
    expect(await alertsOf(monitor)).toEqual([false, true])
  })

  test('a credential alerts once for each value', async () => {
    const { sandbox, log, monitor } = await tailing('leaks.jsonl', '')
    sandbox.append(
      log,
      ['one', 'one', 'two'].map((id) => leak({ type: 'github_pat', value_id: id })).join('') +
        leak(),
    )
    expect(await alertsOf(monitor)).toEqual([true, false, true, false])
  })
})
