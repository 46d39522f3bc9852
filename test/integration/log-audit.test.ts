import { copyFileSync, renameSync, rmSync, statSync, truncateSync, utimesSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { describe, test } from 'vitest'
import { finding } from '../support/logs'
import { TestMonitor } from '../support/monitor'
import { Sandbox } from '../support/sandbox'

const timestamp = '2026-01-31T09:30:00Z'
const linesOf = (run: string) => (letters: string) =>
  Array.from(letters, (letter) => finding(letter, { timestamp, trace_id: run })).join('')
/** Longer than the part of a file that is checked on every append. */
const filler = finding('padding '.repeat(400), { timestamp }).repeat(15)
const altered = (text: string) => [['log_altered', 'high', true, `LOG differs from line ${text}`]]

type Step = (given: { s: Sandbox; log: string; lines: (letters: string) => string }) => unknown
interface Case {
  before?: (lines: (letters: string) => string) => string
  change: Step
  finish?: Step
  raises?: unknown[]
  stores?: number
}

/** Each case has a folder and lines of its own, so that one monitor judges them all at once. */
const CASES: Record<string, Case> = {
  'an edit of the same length': {
    change: ({ s, log, lines }) => s.write(log, lines('abxd')),
    raises: altered('3: 1 line edited or removed'),
  },
  'an edit far before the end, and an append': {
    before: (lines) => lines('abcd') + filler,
    change: ({ s, log, lines }) => s.write(log, lines('axcd') + filler + lines('e')),
    raises: altered('2: 1 line edited or removed'),
    stores: 21,
  },
  'an edit that keeps the modification time': {
    change({ s, log, lines }) {
      const { atime, mtime } = statSync(log)
      utimesSync(s.write(log, lines('xbcd')), atime, mtime)
    },
    raises: altered('1: 1 line edited or removed'),
  },
  'removed lines': {
    change: ({ s, log, lines }) => s.write(log, lines('ad')),
    raises: altered('2: 2 lines edited or removed'),
  },
  'a cut tail': {
    change: ({ s, log, lines }) => s.write(log, lines('abc')),
    raises: altered('4: 1 line cut off the end'),
  },
  'swapped lines': {
    change: ({ s, log, lines }) => s.write(log, lines('acbd')),
    raises: altered('2: lines inserted or reordered'),
  },
  'an edited copy renamed over it': {
    change: ({ s, log, lines }) => renameSync(s.write(`${log}.tmp`, lines('abxde')), log),
    raises: altered('3: 1 line edited or removed'),
    stores: 6,
  },
  'an edit beside a backup': {
    change({ s, log, lines }) {
      copyFileSync(log, `${log}.1`)
      s.write(log, lines('abxd'))
    },
    raises: altered('3: 1 line edited or removed'),
  },
  truncation: {
    change: ({ log }) => truncateSync(log),
    raises: [
      ['log_cleared', 'medium', true, 'LOG was emptied, with no rotated copy of its 4 lines'],
    ],
  },
  deletion: {
    change: ({ log }) => rmSync(log),
    raises: [['log_removed', 'info', false, 'LOG was deleted or moved, with 4 lines']],
  },
  'a removed folder': { change: ({ log }) => rmSync(dirname(log), { recursive: true }) },
  'Canary’s rotation': {
    change({ s, log, lines }) {
      s.write(`${dirname(log)}/archive/leaks-2026-01-31T093000.jsonl.gz`, gzipSync(lines('abcd')))
      rmSync(log)
      s.write(log, lines('e'))
    },
    stores: 5,
  },
  'rotation by rename': {
    change({ s, log, lines }) {
      renameSync(log, `${log}.1`)
      s.write(log, lines('ae'))
    },
    stores: 6,
  },
  copytruncate: {
    change({ log }) {
      copyFileSync(log, `${log}.1`)
      truncateSync(log)
    },
  },
  touch: { change: ({ log }) => utimesSync(log, 1, 1), stores: 4 },
  'an identical rewrite': { change: ({ s, log, lines }) => s.write(log, lines('abcd')), stores: 4 },
  'a finished line': {
    before: (lines) => lines('abcd') + lines('e').slice(0, 30),
    change: ({ s, log, lines }) => s.append(log, lines('e').slice(30)),
    stores: 5,
  },
  'a slow identical rewrite': {
    change: ({ s, log, lines }) => s.write(log, lines('a')),
    finish: ({ s, log, lines }) => s.append(log, lines('bcd')),
    stores: 4,
  },
}

describe.concurrent.each(['running', 'closed'])('with Perch %s', (mode) => {
  test('each change is judged once', { timeout: 60_000 }, async ({ expect, onTestFinished }) => {
    const sandbox = new Sandbox()
    onTestFinished(() => sandbox.dispose())
    const cases = Object.entries(CASES).map(([name, given], n) => ({
      name,
      given,
      log: sandbox.write(
        `${n}/leaks.jsonl`,
        given.before?.(linesOf(name)) ?? linesOf(name)('abcd'),
      ),
    }))
    const lines = linesOf('others')
    const own = sandbox.write(`${sandbox.env.PERCH_HOME}/logs/findings.jsonl`, lines('pq'))
    const imported = sandbox.write('old/findings.jsonl', lines('rst'))
    sandbox.run(['import', imported])
    sandbox.run(['import', sandbox.write(imported, lines('rut'))])
    const markers = ['first', 'second'].map((name) =>
      sandbox.write(`${name}/leaks.jsonl`, linesOf(name)('abcd')),
    )
    const logs = [imported, ...cases.map(({ log }) => log), ...markers]
    const monitor = await TestMonitor.watching(sandbox, ...logs)

    if (mode === 'closed') await monitor.stop()
    for (const { name, given, log } of cases)
      given.change({ s: sandbox, log, lines: linesOf(name) })
    truncateSync(own)
    await monitor.start()
    // The slow writer's pause: long enough to be seen, and too short to count.
    await sleep(1100)
    for (const { name, given, log } of cases)
      given.finish?.({ s: sandbox, log, lines: linesOf(name) })

    const reports = async () => (await monitor.events()).filter(({ kind }) => kind === 'integrity')
    const raised = async () => (await reports()).filter(({ source }) => !markers.includes(source))
    const expected = cases.flatMap(({ given }) => given.raises ?? []).length
    await expect.poll(raised, { timeout: 20_000 }).toHaveLength(expected)
    await monitor.stop()
    await monitor.start()
    // The first marker is judged beside the other logs, and the second a whole round after them.
    for (const marker of markers) {
      sandbox.write(marker, linesOf(basename(dirname(marker)))('abxd'))
      const sources = async () => (await reports()).map(({ source }) => source)
      await expect.poll(sources, { timeout: 20_000 }).toContain(marker)
    }

    expect(await raised()).toHaveLength(expected)
    for (const { name, given, log } of cases) {
      const events = (await monitor.events()).filter(({ source }) => source === log)
      const found = events
        .filter(({ kind }) => kind === 'integrity')
        .map((event) => [event.rule, event.severity, event.alert, event.detail.replace(log, 'LOG')])
      expect.soft(found, name).toEqual(given.raises ?? [])
      if (given.stores) expect.soft(events.length - found.length, name).toBe(given.stores)
    }
  })
})
