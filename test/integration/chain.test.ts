import { existsSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { faultInWords } from '#electron/monitor/features/audit/faults'
import { verifyFile } from '#electron/monitor/features/audit/verify-file'
import { auditTrail } from '#electron/monitor/features/audit/audit-trail'
import { newArchive } from '../support/archive'
import { finding, sample, sampleLines } from '../support/logs'
import { newSandbox } from '../support/monitor'

/** Links: events 1-5, action 1 (acknowledges 2 and 3), events 6-10, action 2, events 11-12. */
function history() {
  const archive = newArchive()
  archive.add(5)
  archive.store.acknowledgements.add([2, 3], 'cli', 'seen')
  archive.add(5, (n) => ({ detail: `second ${n}` }))
  archive.store.actions.record('add-source', 'cli', { path: '/logs' })
  archive.add(2)
  return archive
}

const ACKNOWLEDGEMENT = 'differs from the audit trail in whether or how it was acknowledged.'

describe('the stored chain', () => {
  test('an untouched history is verified, and an empty one is not', async () => {
    expect(await history().verify()).toMatchObject({ status: 'verified', events: 12, actions: 2 })
    expect(await newArchive().verify()).toMatchObject({ status: 'empty', head: null })
  })

  test('an action that is no longer JSON leaves the audit trail readable', () => {
    const { store } = history()
    store.sql.run(`UPDATE actions SET subject = '{' WHERE id = 1`)
    expect(auditTrail(store, undefined, 0, 9).entries.map(({ text }) => text)).toEqual([
      expect.stringContaining('/logs'),
      'This action cannot be read.',
    ])
  })

  test.each([
    [`UPDATE events SET severity = 'info' WHERE id = 7`, ['Event 7 was edited.']],
    [`UPDATE events SET tripwire = '' WHERE id = 1`, ['Event 1 was edited.']],
    ['DELETE FROM events WHERE id IN (7, 8)', ['Events 7 to 8 were removed.']],
    ['DELETE FROM events WHERE id = 12', ['Event 12 was removed.']],
    [
      'UPDATE events SET id = -id WHERE id IN (4, 9); UPDATE events SET id = 13 + id WHERE id < 0',
      [
        'Event 4 was moved: it was stored as event 9.',
        'Event 9 was moved: it was stored as event 4.',
      ],
    ],
    ...[13, 0].map((id): [string, string[]] => [
      `CREATE TEMP TABLE t AS SELECT * FROM events LIMIT 1; UPDATE t SET id = ${id}; INSERT INTO events SELECT * FROM t`,
      [`Event ${id} is not in the chain: it was inserted.`],
    ]),
    [
      'DELETE FROM events WHERE id > 10; DELETE FROM chain WHERE id = 5',
      ['Events 11 to 12 were cut off the end of the chain.'],
    ],
    [
      'DELETE FROM events WHERE id BETWEEN 6 AND 10; DELETE FROM chain WHERE id = 3',
      ['Link 3 was removed.', 'Events 6 to 10 were removed.'],
    ],
    ['UPDATE counters SET value = 11', ['Event 12 is hidden: the event counter was set back.']],
    [`UPDATE files SET path = '/other'`, ['Events 1 to 12 have had their source file changed.']],
    [`UPDATE actions SET origin = 'tray' WHERE id = 2`, ['Action 2 was edited.']],
    ['DELETE FROM actions WHERE id = 2', ['Action 2 was removed.']],
    ['UPDATE chain SET root = zeroblob(32) WHERE id = 3', ['Link 3 was edited.']],
    ['INSERT INTO acknowledgements VALUES (9, 1)', [`Event 9 ${ACKNOWLEDGEMENT}`]],
    ['DELETE FROM acknowledgements WHERE event_id = 3', [`Event 3 ${ACKNOWLEDGEMENT}`]],
  ])('%s is found and located', async (sql, messages) => {
    const { store, verify } = history()
    store.sql.db.exec(sql)
    const { status, faults } = await verify()
    expect([status, faults.map(faultInWords)]).toEqual(['broken', messages])
  })

  test.each([
    'UPDATE chain SET last_id = 1e15 WHERE id = 3',
    'UPDATE chain SET last_id = 1e15, digests = NULL WHERE id = 3; DELETE FROM chain WHERE id = 2',
    'UPDATE chain SET digests = NULL WHERE id = 3',
    `UPDATE chain SET covers = 'x' WHERE id = 5`,
    `UPDATE actions SET subject = '{'`,
    'DELETE FROM chain',
    'DELETE FROM counters',
    'DELETE FROM chain; DELETE FROM events; DELETE FROM actions; DELETE FROM acknowledgements',
  ])('%s gives a verdict', async (sql) => {
    const { store, verify } = history()
    store.sql.db.exec(sql)
    expect((await verify()).status).toBe('broken')
  })

  test('a packed block that hides an event is found', async () => {
    const { store, add, verify } = newArchive()
    add(4100)
    const { columns } = store.events.packedBlock(0)!
    store.sql.run('UPDATE event_blocks SET columns = ?', columns.fill(0, columns.length - 2))
    expect((await verify()).faults).toEqual([{ type: 'packed', of: 'event', first: 1, last: 4096 }])
  })

  test('any text verifies as it was stored, and so do rows from before a new column', async () => {
    const { store, add, verify } = newArchive()
    const unit = fc.constantFrom(
      '\0',
      '\ud800',
      '\udc00',
      '😀',
      '\ufeff',
      '\\ud',
      '"',
      'é',
      '\uffff',
    )
    const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 300 })
    add(texts.length, (n) => ({ detail: texts[n], agent: texts.at(-n) }))
    for (const text of texts) store.actions.record('snooze', 'cli', { text }, text)
    store.sql.db.exec('ALTER TABLE events ADD COLUMN later TEXT')
    expect(await verify()).toMatchObject({ status: 'verified', events: 300, actions: 300 })
  })

  test('a kept head outlasts new events, and catches a careful cut and a recomputed chain', async () => {
    const { store, add, verify } = history()
    const head = store.chain.head()!
    add(3)
    expect(await verify(head)).toMatchObject({ status: 'verified', keptHead: 'matches' })
    store.sql.db.exec(
      'DELETE FROM events WHERE id > 10; DELETE FROM chain WHERE id > 4; UPDATE counters SET value = 10',
    )
    expect((await verify()).status).toBe('verified')
    expect(await verify(head)).toMatchObject({ status: 'broken', keptHead: 'missing' })
    add(2, () => ({ detail: 'harmless' }))
    expect(await verify(head)).toMatchObject({ status: 'broken', keptHead: 'differs' })
  })

  test('the command prints a head, checks it, and exits 1 on an edit', () => {
    const { sandbox, store } = history()
    const head = sandbox.run(['verify', '--print-head']).stdout.trim()
    expect(sandbox.json('verify', '--head', head)).toMatchObject([{ keptHead: 'matches', head }])
    store.sql.run(`UPDATE events SET detail = 'nothing' WHERE id = 3`)
    expect(sandbox.run(['verify'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Event 3 was edited.'),
    })
  })
})

describe('a fullsend log', () => {
  const check = (content: string | Buffer) =>
    verifyFile(newSandbox().write('log', content), () => {})
  const expected = JSON.parse(readFileSync(sample('expected.json'), 'utf8'))
  const chained = sampleLines('fullsend/chained.jsonl')

  test.each(Object.keys(expected).filter((name) => name.startsWith('fullsend/')))(
    '%s',
    async (name) => {
      const { tampered, records, chainedRecords, rawBytesChainBrokenAt } = expected[name]
      const bytes = readFileSync(sample(name))
      const verdict = await check(bytes)
      expect(verdict).toMatchObject({
        chained: chainedRecords,
        unchained: records - chainedRecords,
      })
      if (tampered && !name.includes('tail-removed'))
        expect(verdict).toMatchObject({
          status: 'broken',
          faults: [{ line: rawBytesChainBrokenAt + 1 }],
        })
      else expect(verdict.status).toBe(chainedRecords ? 'verified' : 'empty')
      expect(await check(gzipSync(bytes))).toEqual(verdict)
      expect(await check(`\ufeff${bytes.toString().replaceAll('\n', '\r\n')}`)).toEqual(verdict)
    },
  )

  test.each([
    ['the first line removed', chained.slice(1), 1],
    ['two lines swapped', [chained[0], chained[2], chained[1]], 2],
    ['a line repeated', [chained[0], chained[0]], 2],
    ['a line replaced by an unchained one', [chained[0], finding('x'), chained[2]], 3],
    ['the last line made invalid', [chained[0], chained[1].replace('"Name":', '"Name"')], 2],
    ['a hash field dropped', [chained[0], chained[1].replace(/"hash":"\w+",/, '')], 2],
  ])('%s is broken', async (_name, lines, line) => {
    expect((await check(lines.join(''))).faults[0].line).toBe(line)
  })

  test('no half-written line is tampering, even with the next record appended to it', async () => {
    for (let length = 1; length < chained[1].length - 1; length += 23) {
      const torn = chained[0] + chained[1].slice(0, length)
      expect(await check(torn)).toMatchObject({ status: 'verified', halfWrittenLine: 2 })
      expect(await check(torn + chained[0])).toMatchObject({
        status: 'verified',
        chained: 2,
        unreadable: 1,
      })
    }
  })

  test('what is no log, or is cut short, gets an error', async () => {
    await expect(check('some words\n')).rejects.toThrow('not a fullsend findings log')
    await expect(check(gzipSync(chained.join('')).subarray(0, 300))).rejects.toThrow('ends early')
  })

  test('the command says what it could not verify, and makes no data folder', () => {
    const sandbox = newSandbox()
    const run = (name: string) => sandbox.run(['verify', sample(`fullsend/${name}.jsonl`)])
    expect(run('hooks')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/nothing was verified.\n25 unchained/),
    })
    expect(run('tampered-key-added')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Line 2:'),
    })
    expect(existsSync(sandbox.env.PERCH_HOME)).toBe(false)
  })
})
