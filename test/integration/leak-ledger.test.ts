import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { gradeOf } from '#shared/features/leaks/score'
import { githubToken, read } from '../support/leaks'
import { leak, sample } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'

const countsOf = (shares) => Object.fromEntries(shares.map(({ name, count }) => [name, count]))
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString()

test.each(['current', 'rotated', 'v1.0.0', 'v1.3'])(
  'score, grade and breakdowns equal Canary’s on %s',
  (name) => {
    const sandbox = newSandbox()
    const canary = JSON.parse(readFileSync(sample(`sonomos/${name}/canary-stats.json`), 'utf8'))
    sandbox.run(['import', sample(`sonomos/${name}/leaks.jsonl`)])
    expect(sandbox.json('stats')[0]).toMatchObject({
      leaks: canary.total,
      leakScore: canary.weighted_score,
      grade: canary.grade,
    })
    const [{ by }] = sandbox.json('leaks', '--days', '3650')
    expect([countsOf(by.class), countsOf(by.regulation)]).toEqual([
      canary.by_class,
      canary.by_regulatory,
    ])
  },
)

test('a grade holds up to its bound', () => {
  expect([0, 0.3, 8, 8.000_000_1, 8.1, 25, 75, 250, 250.3].map(gradeOf).join(' ')).toBe(
    'A+ A A A B B C D F',
  )
})

test('the recent grade improves, and the sums outlive pruning', async () => {
  const sandbox = newSandbox()
  const old = leak({ type: 'github_pat', value: 'gh••Aa', value_id: 'a1', timestamp: daysAgo(10) })
  sandbox.run(['import', sandbox.write('leaks.jsonl', old.repeat(10) + leak())])
  expect(sandbox.run(['retention', '--events', '5']).status).toBe(0)
  expect(sandbox.json('events')).toHaveLength(1)
  const [{ lifetime, period, previous, trend }] = sandbox.json('leaks', '--days', '7')
  expect([lifetime.grade, previous.grade, period.grade]).toEqual(['D', 'D', 'A'])
  expect(trend.buckets.map(({ score }) => score)).toEqual([0, 0, 0, 0, 0, 0, 2])
  expect(sandbox.json('leaks', 'credentials')).toMatchObject([{ value: 'gh••Aa', sightings: 10 }])
  sandbox.run(['leaks', 'rotated', '1'])
  expect(sandbox.json('leaks', 'credentials')).toEqual([])
  expect(sandbox.json('audit')[0].text).toMatch(/^Marked .*gh••Aa as rotated$/)
})

test.each([
  ['--event', '1', 2],
  ['--credential', '1', 2],
  ['--rule', 'github_pat', 0],
  ['--path', '/srv/app/local', 2],
  ['--path', '*/keys.*', 2],
])(
  'silence %s %s quiets the guard, the alert, the score and the list, until it is undone',
  async (flag, key, left) => {
    const sandbox = newSandbox()
    const monitor = await new TestMonitor(sandbox).start()
    const path = '/srv/app/local/keys.env'
    const figures = async () => {
      await monitor.catchUp()
      const { counts } = await monitor.call('leaks.credentials', { state: 'to-rotate', limit: 9 })
      const { lifetime } = await monitor.call('leaks.summary', { days: 7, utcOffsetMinutes: 0 })
      return [counts['to-rotate'], lifetime.total, (await monitor.call('status', {})).openAlerts]
    }
    read(sandbox, githubToken(1), path)
    read(sandbox, `${githubToken(2)} ${githubToken(3)}`, '/srv/app/locally.env')
    await monitor.call('leaks.respond', { responses: { secret: 'mask' } })
    expect(await figures()).toEqual([3, 3, 3])

    expect(sandbox.run(['leaks', 'silence', flag, key]).status).toBe(0)
    expect(read(sandbox, githubToken(1), path, { session_id: 'two' })).toBe(githubToken(1))
    expect(await figures()).toEqual([left, left, left])

    sandbox.run(['leaks', 'unsilence', '1'])
    expect(await figures()).toEqual([3, 3, 3])
    expect(read(sandbox, githubToken(1), path)).not.toContain(githubToken(1))
  },
)

test('a silenced type from Canary’s log raises no alert', async () => {
  const sandbox = newSandbox()
  const log = sandbox.write('leaks.jsonl', '')
  const monitor = await TestMonitor.watching(sandbox, log)
  await monitor.call('leaks.silence', { rule: 'jwt' })
  sandbox.append(log, leak({ type: 'jwt' }) + leak({ type: 'npm_token' }))
  await monitor.catchUp()
  expect((await monitor.events()).map(({ alert }) => alert)).toEqual([false, true])
  await expect(monitor.call('leaks.silence', { rule: 'jtw' })).rejects.toThrow(
    'No type of leak is called jtw',
  )
})

test('a password with no fingerprint is to be rotated again when its like leaks later', () => {
  const sandbox = newSandbox()
  const leaked = (name: string, timestamp: string) => {
    sandbox.run([
      'import',
      sandbox.write(name, leak({ type: 'generic_secret', value: 'Su••!!', timestamp })),
    ])
    return sandbox.json('leaks', 'credentials').length
  }
  expect(leaked('first', daysAgo(2))).toBe(1)
  sandbox.run(['leaks', 'rotated', '1'])
  expect(leaked('earlier', daysAgo(1))).toBe(0)
  expect(leaked('later', daysAgo(0))).toBe(1)
})

test.each([
  ['secret', 1],
  ['pii', 0],
])('a custom rule of class %s gives %i alerts and credentials to rotate', (leakClass, count) => {
  const sandbox = newSandbox()
  const rule = {
    name: 'door_code',
    pattern: 'DOOR-\\d{8}',
    severity: 'high',
    sensitivity_class: leakClass,
  }
  sandbox.run(['rules', 'import', sandbox.write('rule.json', JSON.stringify(rule))])
  read(sandbox, 'DOOR-40417723')
  expect(sandbox.json('stats')[0]).toMatchObject({ leaks: 1, openAlerts: count })
  expect(sandbox.json('leaks', 'credentials')).toHaveLength(count)
})
