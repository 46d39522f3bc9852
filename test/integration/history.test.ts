import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '#shared/util/random'
import { finding, leak, RUN_ID, sample } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'

async function withHistory(text: string) {
  const sandbox = newSandbox()
  const monitor = await TestMonitor.watching(sandbox, sandbox.write('logs/findings.jsonl', text))
  const details = async (search: string) =>
    (await monitor.call('history.page', { filter: { search }, limit: 1000 })).events
      .map(({ detail }) => detail)
      .sort()
  return { sandbox, monitor, details }
}

async function ended(monitor: TestMonitor) {
  await expect
    .poll(async () => (await monitor.call('jobs.list', {})).at(-1)!.state, { timeout: 20_000 })
    .not.toBe('running')
  return (await monitor.call('jobs.list', {})).at(-1)!
}

describe('search', () => {
  test('takes whatever is typed as text', async () => {
    const hostile = [
      '100%',
      'a_b*',
      '"quoted',
      "it's;--",
      'NEAR(x',
      'col:umn',
      '^start',
      'back\\slash',
      '-',
      'ÄÖ',
      '日本',
      'ΟΔΟΣ',
    ]
    const { details, sandbox } = await withHistory(
      hostile.map((text) => finding(`x ${text}y`, { trace_id: '' })).join(''),
    )
    for (const text of hostile.filter((word) => word !== '-'))
      expect(await details(text.toLowerCase())).toEqual([`x ${text}y`])
    expect(await details('100% AND a_b*')).toEqual([])
    expect(await details('  ')).toHaveLength(hostile.length)
    expect(sandbox.json('events', '--search', '%').map(({ detail }) => detail)).toEqual(['x 100%y'])
  })

  test('finds rules, their titles, agents and projects', async () => {
    const { details, monitor } = await withHistory(
      finding('one') + leak({ type: 'us_ssn', cwd: '/srv/billing' }),
    )
    await monitor.call('agents.rename', { id: RUN_ID, nickname: 'Nightly' })
    for (const search of ['tool_blocked', 'allowlist', RUN_ID.slice(0, 8), 'nightly ONE'])
      expect(await details(search)).toEqual(['one'])
    for (const search of ['social security', 'billing'])
      expect(await details(search)).toEqual(['ma••••••co'])
  })

  test('agrees with a plain scan across full and growing blocks', async () => {
    const random = new Random(5)
    const word = () =>
      Array.from({ length: random.between(1, 6) }, () =>
        random.pick(['q', 'Z', 'j', 'é', '%', '€']),
      ).join('')
    const texts = Array.from({ length: 9000 }, () => `${word()} ${word()} ${word()}`)
    const lines = texts.map((text) => finding(text))
    const { monitor, sandbox } = await withHistory(lines.slice(0, 5000).join(''))
    const count = async (search: string) =>
      (await monitor.call('history.facets', { filter: { search } })).total
    const agrees = (stored: string[]) =>
      fc.assert(
        fc.asyncProperty(
          fc.array(fc.stringMatching(/^[qzjé%€]{1,4}$/u), { minLength: 1, maxLength: 2 }),
          async (terms) => {
            expect(await count(terms.join(' '))).toBe(
              stored.filter((text) => terms.every((term) => text.toLowerCase().includes(term)))
                .length,
            )
          },
        ),
        { seed: 5, numRuns: 25 },
      )
    await agrees(texts.slice(0, 5000))
    sandbox.append('logs/findings.jsonl', lines.slice(5000).join(''))
    await monitor.catchUp()
    await agrees(texts)
  })
})

test('a facet counts its other values, and narrows the rest', async () => {
  const { monitor, sandbox } = await withHistory(
    finding('a') + finding('b', { severity: 'low', name: 'other' }) + leak({ cwd: '/srv/app' }),
  )
  await monitor.call('events.acknowledge', { selection: { ids: [1] } })
  const { total, facets } = await monitor.call('history.facets', {
    filter: { kinds: ['finding'], acknowledged: false },
  })
  const counts = (facet: string) =>
    Object.fromEntries(
      facets[facet].filter(({ count }) => count).map(({ value, count }) => [value, count]),
    )
  expect(total).toBe(1)
  expect(counts('kinds')).toEqual({ finding: 1, leak: 1 })
  expect(counts('state')).toEqual({ unacknowledged: 1, acknowledged: 1 })
  expect(counts('rules')).toEqual({ other: 1 })
  expect(counts('sources')).toEqual({ [sandbox.path('logs/findings.jsonl')]: 1 })

  const ids = (...args: string[]) =>
    sandbox
      .json('events', ...args)
      .map(({ id }) => id)
      .sort((a, b) => a - b)
  expect(ids('--project', '/srv/app')).toEqual([3])
  expect(ids('--kind', 'finding', '--rule', 'other')).toEqual([2])
  expect(ids('--source', 'logs', '--acknowledged')).toEqual([1])
  expect(ids('--source', 'log')).toEqual([])
})

test('pages follow each other without a gap, also within one timestamp', async () => {
  const timestamp = new Date().toISOString()
  const { monitor } = await withHistory(finding('same', { timestamp }).repeat(25))
  const ids: number[] = []
  for (let hasMore = true; hasMore;) {
    const after = ids.length > 0 ? { time: Date.parse(timestamp), id: ids.at(-1)! } : undefined
    const page = await monitor.call('history.page', { filter: {}, limit: 10, after })
    ids.push(...page.events.map(({ id }) => id))
    hasMore = page.hasMore
  }
  expect(ids).toEqual(Array.from({ length: 25 }, (_, n) => 25 - n))
})

describe('import from the window', () => {
  test('can be cancelled, and goes on without doubles', async () => {
    const { monitor, sandbox } = await withHistory('')
    const paths = [
      sandbox.write(
        'old.jsonl',
        Array.from({ length: 20_000 }, (_, n) => finding(`line ${n}`)).join(''),
      ),
    ]
    const { jobId } = await monitor.call('history.import', { paths })
    await expect
      .poll(async () => (await monitor.call('status', {})).events, { interval: 1 })
      .toBeGreaterThan(0)
    await monitor.call('jobs.cancel', { id: jobId })
    expect(await ended(monitor)).toMatchObject({
      state: 'cancelled',
      summary: expect.stringContaining('add the rest'),
    })
    expect((await monitor.call('status', {})).events).toBeLessThan(20_000)
    await monitor.call('history.import', { paths })
    expect(await ended(monitor)).toMatchObject({ state: 'done', isTrouble: false })
    expect(await monitor.call('status', {})).toMatchObject({ events: 20_000, openAlerts: 0 })
  })

  test('names what it could not read', async () => {
    const { monitor, sandbox } = await withHistory('')
    await monitor.call('history.import', { paths: [sandbox.path('none')] })
    expect(await ended(monitor)).toMatchObject({
      isTrouble: true,
      notes: [`${sandbox.path('none')}: no such file or folder`],
    })
  })

  test('takes a drop in pieces, leaves no copy, and knows it when it is opened by path', async () => {
    const { monitor, sandbox } = await withHistory('')
    const log = sample('fullsend/hooks.jsonl')
    const bytes = gzipSync(readFileSync(log))
    const drop = randomUUID()
    for (const piece of [bytes.subarray(0, 100), bytes.subarray(100)])
      await monitor.call('history.upload', { drop, name: 'old.gz', data: piece.toString('base64') })
    expect(readdirSync(sandbox.env.PERCH_HOME).filter((name) => name.startsWith('drop'))).toEqual(
      [],
    )
    await monitor.call('history.importDrop', { drop })
    expect((await ended(monitor)).summary).toMatch(/^Imported \d\d events from 1 file/)
    expect(sandbox.json('import', log)[0].events).toBe(0)
  })
})

test('the audit trail says what was done, when and from where', async () => {
  const { monitor, sandbox } = await withHistory(finding('a') + finding('b'))
  await monitor.call('events.acknowledge', { selection: { ids: [1] }, note: 'seen' })
  for (const args of [
    'ack 1 --undo',
    'halt --all',
    'resume --all',
    'install claude-code',
    'policy halt --after 3',
    'tripwire new aws',
  ])
    expect(sandbox.run(args.split(' ')).status).toBe(0)
  expect(
    sandbox
      .json('audit')
      .reverse()
      .map(({ origin, text, note }) => [origin, text, note]),
  ).toEqual([
    ['window', `Began to watch ${sandbox.path('logs/findings.jsonl')}`, null],
    ['window', expect.stringMatching(/^Acknowledged “.+” of fullsend · 3f6c$/), 'seen'],
    ['cli', expect.stringMatching(/^Reopened “/), null],
    ['cli', 'Halted all agents', null],
    ['cli', 'Resumed all agents', null],
    ['cli', expect.stringMatching(/^Installed the guard for Claude Code/), null],
    ['cli', expect.stringContaining('halted after 3 blocked calls'), null],
    ['cli', expect.stringMatching(/^Made the aws tripwire \w+$/), null],
  ])
  expect(
    (await monitor.call('history.audit', { topic: 'agents', offset: 1, limit: 5 })).entries,
  ).toMatchObject([{ type: 'halt' }])
})
