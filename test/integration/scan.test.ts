import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { hitsIn } from '#electron/platform/sliding-scan'
import { jsonLines, ROOT, Sandbox } from '../support/sandbox'

const VALUE = 'WO-1234567'
const RULE = { name: 'work_order', pattern: String.raw`WO-\d{7}`, severity: 'medium' }
const hit = (file: string, line: number) => ({
  file,
  line,
  type: 'work_order',
  confidence: 'medium',
  value: 'WO••67',
})

let box: Sandbox
beforeEach(() => void (box = new Sandbox()))
afterEach(() => box.dispose())

const writeRules = (content: unknown, file = 'mine.json') =>
  box.write(`${box.env.PERCH_HOME}/rules.d/${file}`, JSON.stringify(content, null, 2))

describe('perch scan', () => {
  test('exits 0 on clean text and stores nothing', () => {
    expect(box.run(['scan', '--json'], { input: 'hello' })).toMatchObject({ status: 0, stdout: '' })
    expect(existsSync(box.env.PERCH_HOME!)).toBe(false)
  })

  test('reads every encoding in a folder, and says what it skips', () => {
    writeRules(RULE)
    const text = `one\r\ntwo ${VALUE}\r\n`
    const files = {
      'd/be': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'd/cr': text.replaceAll('\n', ''),
      'd/gz': gzipSync(text),
      'd/le': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'd/le.gz': gzipSync(Buffer.from(`\ufeff${text}`, 'utf16le')),
      'd/sub/bom': `\ufeff${text}`,
    }
    for (const [name, content] of Object.entries(files)) box.write(name, content)
    box.write('d/binary', `\0\0\0${text}`)
    symlinkSync('..', box.path('d/sub/loop'))
    spawnSync('mkfifo', [box.path('d/fifo')])
    const { status, stdout, stderr } = box.run(['scan', 'd', '--json'])
    expect(status).toBe(1)
    expect(jsonLines(stdout)).toEqual(Object.keys(files).map((file) => hit(file, 2)))
    expect(stderr).toMatch(/binary: it is binary.*\n.*fifo: it is a pipe.*\n.*already scanned/)
  })

  test.each(['d', 'd/unmarked'])('says why it cannot read UTF-16 without a mark in %s', (path) => {
    box.write('d/unmarked', Buffer.from(`one ${VALUE}`, 'utf16le'))
    expect(box.run(['scan', path]).stderr).toContain(
      'd/unmarked: it is binary, or UTF-16 without a byte order mark',
    )
  })

  test('names what it cannot read, goes on, and masks a value in a name', () => {
    writeRules(RULE)
    box.write(`${VALUE}.txt`, `${VALUE} ${VALUE}`)
    box.write('cut.gz', gzipSync('hello').subarray(0, 14))
    const run = box.run(['scan', '--json', `no-${VALUE}`, 'cut.gz', `${VALUE}.txt`])
    expect(run.status).toBe(2)
    expect(run.stderr).toMatch(/no-WO••67: no such file.*\n.*cut.gz: the gzip data ends early/)
    expect(jsonLines(run.stdout)).toEqual([hit('WO••67.txt', 1), hit('WO••67.txt', 1)])
  })

  test('--confidence narrows what counts', () => {
    writeRules(RULE)
    const scan = (levels: string) => box.run(['scan', '--confidence', levels], { input: VALUE })
    expect(scan('high').status).toBe(0)
    expect(scan('high,medium').stdout).toContain('-:1: work_order (medium) WO••67')
  })

  test('a window’s edge neither hides nor repeats a value', async () => {
    const find = (text: string) =>
      [...text.matchAll(/\bab{3}\b/g)].map(({ 0: value, index: start }) => ({
        ...{ type: 'test', confidence: 'high' as const },
        ...{ value, start, end: start + value.length },
      }))
    const pieces = fc.array(fc.constantFrom('abbb', ' ab', 'bb ', 'b', ' ', '\n'), {
      size: 'large',
    })
    await fc.assert(
      fc.asyncProperty(pieces, fc.integer({ min: 1, max: 20 }), async (parts, step) => {
        const text = parts.join('')
        const lines = []
        for await (const hits of hitsIn(parts, find, { step, margin: 6 }))
          lines.push(...hits.map(({ line }) => line))
        expect(lines).toEqual(
          find(text).map(({ start }) => text.slice(0, start).split('\n').length),
        )
      }),
      { seed: 6 },
    )
  })
})

describe('perch rules', () => {
  test('explains each refusal while the other rules run', () => {
    writeRules([{ ...RULE, name: 'peek', pattern: 'a(?=b)' }, RULE, 7])
    box.write(`${box.env.PERCH_HOME}/rules.d/torn.json`, '{"name": ')
    expect(box.run(['rules']).stdout).toMatch(
      /peek in mine.json: Look-around.*\n.*Rule 3.*\n.*torn.json: .*not valid JSON/,
    )
    expect(jsonLines(box.run(['scan', '--json'], { input: VALUE }).stdout)).toEqual([hit('-', 1)])
  })

  test('changes one rule of a hand-written file, and audits no pattern', () => {
    const other = { ...RULE, name: 'other', pattern: 'zz', owner: 'ops' }
    const path = writeRules({ note: 'ours', rules: [other, { ...RULE, ticket: 7 }] })
    const content = () => JSON.parse(readFileSync(path, 'utf8'))
    box.run(['rules', 'disable', 'work_order'])
    expect(content().rules).toEqual([other, { ...RULE, ticket: 7, enabled: false }])
    expect(box.run(['scan'], { input: VALUE }).status).toBe(0)
    box.run(['rules', 'remove', 'work_order'])
    expect(content()).toEqual({ note: 'ours', rules: [other] })
    const audit = JSON.stringify(box.json('audit'))
    expect(audit).toContain('work_order')
    expect(audit).not.toContain('WO-')
  })

  test('imports Canary’s rules once', () => {
    const sample = `${ROOT}/test/fixtures/samples/sonomos/current`
    symlinkSync(sample, `${box.home}/.sonomos`)
    expect(box.run(['rules', 'import']).stdout).toContain('Imported 1 rule: work_order')
    expect(box.run(['rules', 'import', sample]).stdout).toContain('Already here: work_order')
    expect(box.run(['scan'], { input: 'invoice wo-7654321' }).stdout).toContain('work_order (high)')
  })
})
