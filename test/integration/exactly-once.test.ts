import { mkdirSync, readFileSync, renameSync, rmSync, truncateSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finding } from '../support/logs'
import { TestMonitor } from '../support/monitor'
import { Sandbox } from '../support/sandbox'

/** Writes and rotates a log as Canary does, and remembers every line it has finished. */
class Writer {
  readonly written: string[] = []
  readonly log: string
  private unfinished: { detail: string; rest: Buffer } | undefined
  private rotating: (() => void)[] = []
  private serial = 0
  /** Stands still through rotations, and moves on only when content is destroyed. */
  clock = Date.UTC(2026, 0, 31)

  constructor(private readonly sandbox: Sandbox) {
    this.log = sandbox.write('data/leaks.jsonl', '')
    mkdirSync(sandbox.path('data/archive'))
  }

  /** Three texts in all, so most lines are identical to earlier ones, in this file and others. */
  append(text: number, fraction = 1) {
    this.finishLine()
    const detail = `é🐤 ${text}`
    const bytes = Buffer.from(finding(detail, { timestamp: this.clock }))
    const cut = Math.floor(bytes.length * fraction)
    this.sandbox.append(this.log, bytes.subarray(0, cut))
    this.unfinished = { detail, rest: bytes.subarray(cut) }
    if (fraction === 1) this.finishLine()
  }

  finishLine() {
    if (!this.unfinished) return
    this.sandbox.append(this.log, this.unfinished.rest)
    this.written.push(this.unfinished.detail)
    this.unfinished = undefined
  }

  /** One step at a time, so that the monitor also meets the states in between. */
  rotateStep() {
    if (this.rotating.length === 0) {
      const aside = this.sandbox.path(`data/.rotating.${this.serial}`)
      const archive = this.sandbox.path(
        `data/archive/leaks-2026-01-31T${100_000 + this.serial++}.jsonl`,
      )
      this.finishLine()
      this.rotating = [
        () => (renameSync(this.log, aside), this.sandbox.write(this.log, '')),
        () => renameSync(aside, archive),
        () => this.sandbox.write(`${archive}.gz`, gzipSync(readFileSync(archive))),
        () => rmSync(archive),
      ]
    }
    this.rotating.shift()!()
  }

  finishRotation() {
    while (this.rotating.length > 0) this.rotateStep()
  }
}

const text = fc.integer({ min: 0, max: 2 })
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ append: text }) },
  { weight: 3, arbitrary: fc.record({ append: text, percent: fc.integer({ min: 1, max: 99 }) }) },
  { weight: 4, arbitrary: fc.constantFrom('rotate a step', 'rotate') },
  { weight: 5, arbitrary: fc.constantFrom('stop', 'start', 'catch up', 'let it race') },
  { weight: 1, arbitrary: fc.constantFrom('truncate', 'delete') },
)

async function play(steps, watchesFolder: boolean) {
  const sandbox = new Sandbox()
  try {
    const writer = new Writer(sandbox)
    const source = watchesFolder ? sandbox.path('data') : writer.log
    const monitor = await TestMonitor.watching(sandbox, source)
    for (const next of steps) {
      if (typeof next === 'object') writer.append(next.append, (next.percent ?? 100) / 100)
      else if (next === 'stop') await monitor.stop()
      else if (next === 'start') await monitor.start()
      else if (next === 'catch up') await monitor.catchUp()
      else if (next === 'let it race') await Promise.race([monitor.catchUp(), sleep(1)])
      else if (next.startsWith('rotate')) {
        writer.rotateStep()
        if (next === 'rotate') writer.finishRotation()
      } else {
        // Nobody can read what is destroyed unread, or tell a new log from the same text restored.
        writer.finishLine()
        await monitor.start()
        if (next === 'truncate') truncateSync(writer.log)
        else rmSync(writer.log)
        writer.clock += 1000
        writer.append(0)
      }
    }
    writer.finishLine()
    await monitor.start()
    expect((await monitor.details()).sort()).toEqual(writer.written.sort())
    expect((await monitor.source(source)).badLines).toBe(0)
  } finally {
    await sandbox.dispose()
  }
}

test('appends, partial writes, rotations and restarts lose no line and double none', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 10, maxLength: 50, size: 'max' }),
      fc.boolean(),
      play,
    ),
    { numRuns: 120 },
  )
}, 180_000)
