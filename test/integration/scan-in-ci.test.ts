import { createHmac } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { fill } from '../support/examples'
import { jsonLines, Sandbox } from '../support/sandbox'

const [TOKEN, OTHER] = fill('ghp_{hex:34}zz ghp_{hex:34}zz').split(' ')
const CARD = fill('4111{}111111111111')
const ENV = `GH=${TOKEN}\nDB_PASSWORD=kx7!pq\ncard ${CARD}\n`

let box: Sandbox
beforeEach(() => {
  box = new Sandbox()
  box.write('app/a.env', ENV)
})
afterEach(() => box.dispose())

const scan = (...args) => box.run(['scan', 'app', ...args])
const found = (field, ...args) => jsonLines(scan('--json', ...args).stdout).map((hit) => hit[field])

test('--exclude takes names, paths and globs', () => {
  for (const file of ['app/.x/b.log', 'app/deep/vendor/c', 'app/docs/d.md', 'app/deep/docs/e.md'])
    box.write(file, TOKEN)
  const globs = ['*.{log,env}', 'vendor/', './app/docs'].flatMap((glob) => ['--exclude', glob])
  expect(found('file', ...globs)).toEqual(['app/deep/docs/e.md'])
  expect(scan('--exclude', 'app').stderr).toContain('Skipped app: --exclude matches it')
})

test('--class narrows what counts', () => {
  expect(found('type', '--class', 'pci,phi')).toEqual(['credit_card'])
  expect(scan('--class', 'phi').status).toBe(0)
  expect(scan('--class', 'cards').status).toBe(2)
})

test('silences count only on request', () => {
  box.run(['leaks', 'silence', '--rule', 'credit_card'])
  expect(found('line')).toEqual([1, 2, 3])
  expect(found('line', '--silences')).toEqual([1, 2])
  box.run(['leaks', 'silence', '--path', box.path('app')])
  expect(scan('--silences')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('cover 3'),
  })
})

describe('a baseline', () => {
  const saved = () => readFileSync(box.path('app/known.json'), 'utf8')
  const write = () => scan('--write-baseline', 'app/known.json')
  const check = () => scan('--baseline', 'app/known.json')

  test('holds no value, and a hash only of what cannot be guessed', () => {
    expect(write().status).toBe(0)
    for (const value of [TOKEN, CARD, 'kx7!pq']) expect(saved()).not.toContain(value)
    expect(JSON.parse(saved()).accepted.filter(({ hash }) => hash)).toMatchObject([
      { value: 'gh••zz' },
    ])
    expect(existsSync(box.env.PERCH_HOME!)).toBe(false)
  })

  test('holds on another machine after lines move, and fails on anything new', async () => {
    write()
    const baseline = saved()
    await box.dispose()
    box = new Sandbox()
    box.write('app/known.json', `\ufeff${baseline}`)
    box.write('app/a.env', `\n\n${ENV.split('\n').toReversed().join('\r\n')}`)
    expect(check().status).toBe(0)
    box.write('app/a.env', `${ENV.replace(TOKEN, OTHER)}DB_PASSWORD=mv3!rt\n`)
    expect(found('line', '--baseline', 'app/known.json')).toEqual([1, 4])
    box.write('app/a.env', 'ADMIN_PASSWORD=mv3!rt')
    expect(check().status).toBe(1)
  })

  test('with a key tells one short password from another, and needs that key', () => {
    box.env.PERCH_BASELINE_KEY = createHmac('sha256', 'test').digest('hex')
    write()
    box.write('app/a.env', ENV.replace('kx7!pq', 'mv3!rt'))
    expect(found('line', '--baseline', 'app/known.json')).toEqual([2])
    delete box.env.PERCH_BASELINE_KEY
    expect(check()).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('PERCH_BASELINE_KEY'),
    })
  })

  test('that is missing or damaged is an error, and another file is never replaced', () => {
    expect(check().stderr).toContain('no such file')
    box.write('app/known.json', ENV)
    for (const run of [check(), write()])
      expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('not valid JSON') })
    expect(saved()).toBe(ENV)
  })
})

test('SARIF has masked values, relative URIs, and what could not be read', () => {
  box.write('app/b #1.txt', `\n${OTHER}`)
  const { status, stdout } = box.run(['scan', box.path('app'), 'gone', '--format', 'sarif'])
  const [{ tool, results, invocations }] = JSON.parse(stdout).runs
  expect(status).toBe(2)
  expect(invocations[0].executionSuccessful).toBe(false)
  expect(results.map(({ locations }) => locations[0].physicalLocation)).toContainEqual({
    artifactLocation: { uri: 'app/b%20%231.txt', uriBaseId: '%SRCROOT%' },
    region: { startLine: 2 },
  })
  expect(new Set(tool.driver.rules.map(({ id }) => id))).toEqual(
    new Set(results.map(({ ruleId }) => ruleId)),
  )
  for (const text of [TOKEN, CARD, 'kx7!pq', box.path('app')]) expect(stdout).not.toContain(text)
})

test('the summary says that a named file was not text', () => {
  box.write('wide', Buffer.from(ENV, 'utf16le'))
  expect(box.run(['scan', 'wide']).stdout).toContain('1 file could not be read as text')
})
