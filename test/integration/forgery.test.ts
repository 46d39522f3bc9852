// Changes that leave every link well-formed, so that a kept head still matches.
import { expect, test } from 'vitest'
import { verdictInWords } from '#electron/monitor/features/audit/index'
import { parseLine } from '#shared/events/formats/parse-line'
import { DAY, newArchive } from '../support/archive'
import { leak } from '../support/logs'

function forgePrune({ sql, actions }, id, time = Date.now()) {
  sql.run('DELETE FROM events WHERE id = ?', id)
  sql.run('DELETE FROM acknowledgements WHERE event_id = ?', id)
  actions.record('prune', 'monitor', { events: [[id, id]], count: 1, reason: 'age' }, null, time)
}

/** Events 1 to 9 are history, and 10 to 20 open alerts. */
function history() {
  const archive = newArchive()
  archive.add(20, (n) => (n < 9 ? { action: 'warn', severity: 'low' } : {}), true)
  return { ...archive, head: archive.store.chain.head() }
}

test.each([10, 17, 20])('a prune of the open alert %d is a fault', async (id) => {
  const { store, verify, head } = history()
  forgePrune(store, id)
  expect(await verify(head)).toMatchObject({
    status: 'broken',
    keptHead: 'matches',
    faults: [{ type: 'pruned-open', first: id, last: id }],
  })
})

test('so is a prune that is dated before the chain began', async () => {
  const { store, verify, head } = history()
  forgePrune(store, 9, Date.now() - DAY)
  expect((await verify(head)).faults).toMatchObject([{ type: 'backdated', of: 'action' }])
})

test('what came after the kept head is counted and named', async () => {
  const { store, verify, head, add } = history()
  store.acknowledgements.add([10], 'cli', null)
  forgePrune(store, 10)
  add(2)
  const verdict = await verify(head)
  expect(verdict).toMatchObject({
    status: 'verified',
    sinceKeptHead: { events: 2, actions: 2, types: { acknowledge: 1, prune: 1 } },
  })
  expect(verdictInWords(verdict).notes.join('\n')).toMatch(
    /2 events and 2 actions.*Pruned 1 event.*Acknowledged “/s,
  )
})

test.each([
  ['DELETE FROM credentials', 'credential'],
  ['UPDATE credentials SET rotated_at = 1', 'credential'],
  ['UPDATE credentials SET is_exposed = 0', 'credential'],
  [`UPDATE credentials SET harmless = 'test'`, 'credential'],
  ['UPDATE leak_hours SET count = 0', 'grade'],
  ['UPDATE leak_hours SET count = 9', 'grade'],
  ['UPDATE leak_hours SET silenced = count', 'grade'],
  ['DELETE FROM leak_values', 'grade'],
])('%s is found', async (change, type) => {
  const { store, add, verify } = newArchive()
  add(1, () => parseLine(leak({ type: 'github_pat', value: 'gh••12', value_id: 'abcdef12' })))
  expect((await verify()).status).toBe('verified')
  store.sql.db.exec(change)
  expect((await verify()).faults).toMatchObject([{ type }])
})
