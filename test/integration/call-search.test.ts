import { expect, test } from 'vitest'
import { DAY_MS } from '#shared/util/time'
import { withDatabase } from '../support/damage'
import { newSandbox, TestMonitor } from '../support/monitor'
import { appendActivity } from '../support/sessions'

const COUNT = 1500
const SEARCHES = [
  'file-7',
  'FILE-1499',
  'äpfel',
  'cat 100%_',
  'file-25 cat',
  'ts,cat',
  'zebra',
  ' ',
]

const summaryOf = (n: number) =>
  n % 255 === 0 ? `cat Äpfel-${n} 100%_sure` : `cat src/file-${n}.ts`
const callsFrom = (first: number, count: number) =>
  Array.from({ length: count }, (_, n) => ({ moment: 'call', summary: summaryOf(first + n) }))

const blocksOf = (sandbox) =>
  withDatabase(sandbox, (db) => db.prepare('SELECT number, text FROM call_blocks').all())

/** 600 old calls, and 900 of today. */
function withCalls() {
  const sandbox = newSandbox()
  appendActivity(sandbox, 'old', callsFrom(0, 600), Date.now() - 9 * DAY_MS)
  appendActivity(sandbox, 'new', callsFrom(600, COUNT - 600))
  sandbox.json('agents')
  return sandbox
}

async function expectEveryCallFound(monitor, first: number) {
  const newestFirst = callsFrom(first, COUNT - first)
    .map(({ summary }) => summary)
    .toReversed()
  for (const text of SEARCHES) {
    const found = []
    for (let before; before !== null;) {
      const page = await monitor.call('sessions.search', { filter: { text }, before, limit: 70 })
      found.push(...page.calls.map(({ summary }) => summary))
      before = page.next
    }
    const words = text.toLowerCase().split(' ')
    expect(found, text).toEqual(
      newestFirst.filter((summary) => words.every((word) => summary.toLowerCase().includes(word))),
    )
  }
}

test('a search finds every call across blocks and pages, and pruned calls leave no text', async () => {
  const sandbox = withCalls()
  const monitor = await new TestMonitor(sandbox).start()
  expect(blocksOf(sandbox).map(({ number }) => number)).toEqual([0, 1, 2, 3, 4])
  await expectEveryCallFound(monitor, 0)

  sandbox.run(['retention', '--activity', '7d'])
  expect(blocksOf(sandbox).map(({ number }) => number)).toEqual([3, 4])
  await expectEveryCallFound(monitor, 600)

  await monitor.call('archive.erase', { isConfirmed: true })
  expect(blocksOf(sandbox)).toEqual([])
})

test('an upgrade gives the stored calls the blocks that they would have had', () => {
  const sandbox = withCalls()
  const blocks = blocksOf(sandbox)
  withDatabase(sandbox, (db) =>
    db.exec(`DROP TRIGGER fill_call_block; DROP TRIGGER outdate_call_block; DROP TABLE call_blocks;
      PRAGMA user_version = 17`),
  )
  sandbox.json('agents')
  expect(blocksOf(sandbox)).toEqual(blocks)
})

test('a null character in one call hides no other from a search', async () => {
  const sandbox = newSandbox()
  const hostile = { moment: 'call', toolName: 'a\0b', summary: 'a\0b', subagentType: 'a\0b' }
  appendActivity(sandbox, 'one', [hostile, ...callsFrom(1, 300)])
  const monitor = await new TestMonitor(sandbox).start()
  const { calls } = await monitor.call('sessions.search', {
    filter: { text: 'file-99.' },
    limit: 9,
  })
  expect(calls).toMatchObject([{ summary: 'cat src/file-99.ts' }])
})
