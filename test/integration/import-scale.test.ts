import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { journalLog } from '#electron/state/logs'
import { verifyHistory } from '#electron/monitor/features/audit/verify'
import { BLOCK_SIZE } from '#electron/monitor/db/block'
import { BombCheck } from '#electron/monitor/ingest/bomb-check'
import { importPaths } from '#electron/monitor/ingest/import'
import { batchesOf, START } from '#electron/monitor/ingest/lines'
import { parseBatch } from '#electron/monitor/ingest/parsed-batches'
import { ParserThread } from '#electron/monitor/ingest/parser-thread'
import { readAhead } from '#electron/monitor/ingest/read-ahead'
import { rowOf } from '#electron/monitor/db/event-row'
import { openStore } from '#electron/monitor/db/store'
import { APP_FILES } from '#electron/platform/app-files'
import { CAUSES, parseLine } from '#shared/events/formats/parse-line'
import { parseTimestamp } from '#shared/util/timestamp'

import { finding, leak } from '../support/logs'
import { newSandbox } from '../support/monitor'

function newStore() {
  const sandbox = newSandbox()
  const store = openStore(sandbox.env.PERCH_HOME)
  sandbox.onDispose(store.close)
  return { sandbox, store }
}

const numbered = (count: number, line = (n: number) => finding(`line ${n}`)) =>
  Array.from({ length: count }, (_, n) => line(n))
const arrivals = (count: number, name: string) =>
  numbered(count, (n) => finding(`${name} ${n}`)).map((text, line) => ({
    event: parseLine(text),
    line,
    isLive: false,
  }))

test('a long import with bad lines and another writer stores each line once, masked and chained', async () => {
  const { sandbox, store } = newStore()
  const password = `pw${Math.PI.toString(36).slice(2)}`
  const lines = numbered(20_000, (n) => {
    if (n % 5000 === 4999) return 'not json\n'
    return n % 100 ? finding(`${n} https://u:${password}@example.test é😀`) : leak()
  })
  let batches = 0
  const summary = await importPaths(store, [sandbox.write('log', lines.join(''))], {
    onProgress() {
      if (++batches % 3 === 0)
        store.sql.write(() => store.writer.add(arrivals(3, 'other'), store.files.idOf('/other'), 1))
    },
  })
  expect(summary).toMatchObject({ events: 19_996, badLines: 4, failures: [] })
  expect(store.sql.arrays('SELECT line, detail FROM events WHERE file_id = 1')).toEqual(
    lines.map((text, n) => [n + 1, parseLine(text).detail]).filter(([, detail]) => detail),
  )
  expect(store.sql.value('SELECT count(*) FROM events WHERE instr(detail, ?)', password)).toBe(0)
  expect(await verifyHistory(store.folder)).toMatchObject({ status: 'verified' })
})

test('the thread reads lines as the main one does, and one that cannot start declines', async () => {
  const { store } = newStore()
  const bytes = Buffer.from(numbered(900, (n) => [finding(`${n}`), leak(), '{\n'][n % 3]).join(''))
  const source = { read: async (at, length) => bytes.subarray(at, at + length), damage() {} }
  const { value: batch } = await batchesOf(source, START, true).next()
  const guess = { firstId: 7, fileId: 1, folder: store.folder }
  const [working, missing] = [APP_FILES.parser, `${APP_FILES.parser}.gone`].map((program) => {
    const thread = new ParserThread(program)
    onTestFinished(() => thread.close())
    return thread
  })
  for (const thread of [working, missing]) thread.expect(Infinity)
  expect((await working.offer(batch, guess))()).toMatchObject(parseBatch(store, '/log', batch))
  expect([await missing.offer(batch, guess), await missing.offer(batch, guess)]).toEqual([
    undefined,
    undefined,
  ])
})

test('each column is stored as it was given, however much the events have in common', () => {
  const { store } = newStore()
  const few = (...values) => fc.constantFrom(...values)
  const line = fc.oneof(
    fc
      .record({
        name: few('a', 'b'),
        severity: few('low', 'high'),
        scanner: fc.nat(40).map(String),
        action: few('block', '', 'warn'),
        cwd: few('/x', '', '007'),
        trace_id: few('one', ''),
      })
      .map((fields) => finding(fields.scanner, fields)),
    few('email', 'github_pat').map((type) => leak({ type })),
  )
  const fileId = store.files.idOf('/log')
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 150, size: 'max' }), (lines) => {
      const before = store.events.lastId()
      const added = lines.map((text, n) => ({ event: parseLine(text), line: n, isLive: false }))
      store.sql.write(() => store.writer.add(added, fileId, before))
      expect(store.sql.arrays('SELECT * FROM events WHERE id > ?', before)).toEqual(
        added.map(({ event }, n) =>
          rowOf(event, {
            id: before + n + 1,
            received: before,
            fileId,
            line: n,
            live: 0,
            alert: 0,
          }),
        ),
      )
    }),
    { numRuns: 30 },
  )
  const counted = store.events.totals().reduce((sum, { count }) => sum + count, 0)
  expect(counted).toBe(store.events.lastId())
})

test('reading ahead gives what came before an error first', async () => {
  async function* items() {
    yield* [1, 2, 3]
    throw new Error('damaged')
  }
  const seen = []
  const all = async () => {
    for await (const item of readAhead(items(), 2)) seen.push(item)
  }
  await expect(all()).rejects.toThrow('damaged')
  expect(seen).toEqual([1, 2, 3])
})

test('a rollback or another process leaves nothing stale in a packed block', async () => {
  const { sandbox, store } = newStore()
  const other = openStore(store.folder)
  sandbox.onDispose(other.close)
  const add = (to, count, name) =>
    to.sql.write(() => to.writer.add(arrivals(count, name), to.files.idOf('/log'), 1))
  add(store, 10, 'kept')
  expect(() =>
    store.sql.write(() => {
      add(store, 10, 'undone')
      throw new Error('full')
    }),
  ).toThrow('full')
  add(other, 10, 'foreign')
  add(store, BLOCK_SIZE, 'later')
  expect(await verifyHistory(store.folder)).toMatchObject({ status: 'verified' })
})

test('a long log that is edited in several batches gives only its changed lines', async () => {
  const { sandbox, store } = newStore()
  const lines = numbered(4000)
  await importPaths(store, [sandbox.write('log', lines.join(''))])
  const edited = lines.with(479, finding('a')).toSpliced(1920, 5).with(3900, finding('b'))
  const log = sandbox.write('log', edited.join(''))
  expect(await importPaths(store, [log])).toMatchObject({ events: 2, alreadyStored: 3993 })
  expect(await importPaths(store, [log])).toMatchObject({ events: 0, alreadyStored: 3995 })
  expect(store.sql.value('SELECT count(*) FROM carried_marks')).toBe(0)
})

test.each([
  ['blank lines', '\n', ''],
  ['blank lines', ' \r\n', finding('first')],
  ['bad lines', '7\n', ''],
  ['bad lines', '7\n', finding('first')],
  ['bad lines', `${'x'.repeat(500_000)}\n`, finding('first')],
])('a gzip bomb of %s is refused (%#)', async (words, filler, first) => {
  const { sandbox, store } = newStore()
  const part = gzipSync(Buffer.alloc(2 ** 24, filler))
  const bomb = sandbox.write('bomb.gz', Buffer.concat([gzipSync(first), ...Array(256).fill(part)]))
  const { events, failures } = await importPaths(store, [bomb])
  expect(failures).toEqual([{ path: bomb, cause: expect.stringContaining(`flood of ${words}`) }])
  expect(events).toBe(first ? 1 : 0)
  expect(store.sql.value('SELECT count(*) FROM bad_lines')).toBeLessThan(40_000)
})

test('zeros are refused after a gibibyte', () => {
  const check = new BombCheck(START, 0)
  const skipTo = (offset: number) =>
    check.add({ entries: [], next: { ...START, offset } }, [], offset / 1000)
  skipTo(2 ** 30)
  expect(() => skipTo(1.01 * 2 ** 30)).toThrow('flood of padding or overlong lines')
})

test('a gzip of identical lines is no bomb', async () => {
  const { sandbox, store } = newStore()
  const log = sandbox.write('log.gz', gzipSync(finding('same '.repeat(400)).repeat(12_000)))
  expect(await importPaths(store, [log])).toMatchObject({ events: 12_000, failures: [] })
})

test('deeply nested JSON is a bad line, in the journal too', () => {
  const { store } = newStore()
  const deep = '['.repeat(50_000) + ']'.repeat(50_000)
  expect(parseLine(deep)).toBe(CAUSES.tooDeep)
  expect(parseLine(finding('x', { extra: 0 }).replace(':0}', `:${deep}}`))).toBe(CAUSES.tooDeep)
  expect(parseLine(finding('x', { extra: [{ a: [] }] }))).toMatchObject({ detail: 'x' })

  const time = new Date().toISOString()
  const bytes = Buffer.from(
    `{"record":"action","time":"${time}","type":"halt","origin":"cli","subject":{"a":${deep}}}`,
  )
  const batch = { bytes, entries: [{ mark: 2, start: 0, end: bytes.length }] }
  expect(parseBatch(store, journalLog(store.folder), batch)).toEqual([CAUSES.tooDeep])
})

test('the short cut for timestamps agrees with the long way', () => {
  for (const day of [
    '2024-02-29',
    '2026-02-29',
    '1969-12-31',
    '1970-01-01',
    '2026-13-01',
    '9999-12-31',
  ])
    for (const clock of ['00:00:00Z', '23:59:59.9996Z', '12:30:05.120000+00:00', '24:00:00Z'])
      expect(parseTimestamp(`${day}T${clock}`)).toBe(parseTimestamp(`${day} ${clock}`))
})
