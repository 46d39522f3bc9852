import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { Supervisor } from '#electron/host/supervisor'
import { verifyHistory } from '#electron/monitor/features/audit/verify'
import { typedCall } from '#shared/api/contract'
import { Random } from '#shared/util/random'
import { AGENT, inData, isRefused, withDatabase } from '../support/faults'
import { shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { finding } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'
import { BIN, ROOT } from '../support/sandbox'

const KILLS = Number(process.env.FAULT_KILLS ?? 12)
const SEED = Number(process.env.FAULT_SEED ?? 1)

/** Appends to two logs, and rotates one as Canary does and the other as logrotate does. */
function logWriter(sandbox, random) {
  const [canary, plain] = ['canary/leaks.jsonl', 'plain/findings.jsonl'].map((name) =>
    sandbox.write(name, ''),
  )
  mkdirSync(sandbox.path('canary/archive'))
  const written: string[] = []
  const rotations = { canary: 0, plain: 0 }
  const pause = () => sleep(random.next() * 6)

  async function append(log: string) {
    const count = 1 + Math.floor(random.next() ** 4 * 300)
    const details = Array.from({ length: count }, (_, n) => `line ${written.length + n}`)
    written.push(...details)
    const text = details.map((detail) => finding(detail)).join('')
    const cut = Math.floor(random.next() * text.length)
    sandbox.append(log, text.slice(0, cut))
    await pause()
    sandbox.append(log, text.slice(cut))
  }

  async function rotateCanary() {
    const serial = 100_000 + rotations.canary++
    const aside = sandbox.path(`canary/.rotating.${serial}`)
    const archive = sandbox.path(`canary/archive/leaks-2026-01-31T${serial}.jsonl`)
    for (const step of [
      () => (renameSync(canary, aside), sandbox.write(canary, '')),
      () => renameSync(aside, archive),
      () => sandbox.write(`${archive}.gz`, gzipSync(readFileSync(archive))),
      () => rmSync(archive),
    ]) {
      step()
      await pause()
    }
  }

  function rotatePlain() {
    for (let n = rotations.plain++; n > 0; n--) renameSync(`${plain}.${n}`, `${plain}.${n + 1}`)
    renameSync(plain, `${plain}.1`)
    sandbox.write(plain, '')
  }

  async function step() {
    const roll = random.next()
    await append(roll < 0.5 ? canary : plain)
    if (roll < 0.04) await rotateCanary()
    else if (roll > 0.99) rotatePlain()
    await pause()
  }
  return { sources: [canary, plain], written, rotations, step }
}

function unlessKilled(error: Error) {
  if (!/^The monitor (stopped|is not running)/.test(error.message)) throw error
}

test(
  `${KILLS} kills of the monitor lose no line, acknowledgement or halt, and double none`,
  async ({ annotate }) => {
    const sandbox = newSandbox()
    const random = new Random(SEED)
    const writer = logWriter(sandbox, new Random(SEED + 1))
    const monitor = await TestMonitor.watching(sandbox, ...writer.sources)
    await monitor.stop()
    isRefused(sandbox)
    const acknowledged = new Map<number, string>()
    const halts: string[] = []

    async function act(call) {
      const note = `note ${acknowledged.size}`
      const [event] = await call('events.list', { filter: { acknowledged: false }, limit: 1 })
      if (!event) return
      await call('events.acknowledge', { selection: { ids: [event.id] }, note })
      acknowledged.set(event.id, note)
    }

    for (let kill = 0; kill < KILLS; kill++) {
      const host = new Supervisor(join(ROOT, 'out/node/monitor.cjs'), sandbox.env)
      sandbox.onDispose(() => host.stop())
      const call = typedCall((method, input) => host.call(method, input, 'window'))
      const started = host.start()
      started.catch(() => {})
      // Most kills hit a monitor at work, and some one that is starting.
      const isAtWork = random.next() < 0.8
      if (isAtWork) await started
      const before = acknowledged.size
      let isAlive = true
      const keep = async (work) => {
        while (isAlive) await work()
      }
      const busy = Promise.all([
        keep(writer.step),
        keep(() => Promise.all([act(call).catch(unlessKilled), sleep(3)])),
        keep(async () => {
          await call('halts.resume', { agent: AGENT })
          await call('halts.halt', { agent: AGENT, reason: `halt ${halts.length}` })
          halts.push(`halt ${halts.length}`)
          await sleep(40)
        }),
      ])
      if (isAtWork) await expect.poll(() => acknowledged.size).toBeGreaterThan(before)
      await sleep(random.next() * 300)
      const child = host['child']!
      child.kill('SIGKILL')
      expect(await once(child, 'exit')).toEqual([null, 'SIGKILL'])
      isAlive = false
      await Promise.all([host.stop(), busy])
    }

    await monitor.start()
    await monitor.stop()
    withDatabase(sandbox, (db) => {
      const column = (sql: string) => db.prepare(sql).pluck().all()
      const stored = column(`SELECT detail FROM events WHERE kind = 'finding'`)
      const distinct = new Set(stored)
      expect({
        lost: writer.written.filter((detail) => !distinct.has(detail)).slice(0, 10),
        doubled: stored.length - distinct.size,
        badLines: column('SELECT cause FROM bad_lines'),
        falseAlarms: column(`SELECT detail FROM events WHERE kind = 'integrity'`),
      }).toEqual({ lost: [], doubled: 0, badLines: [], falseAlarms: [] })
      const sql = 'SELECT event_id, note FROM acknowledgements JOIN actions ON id = action_id'
      const notes = new Map(db.prepare(sql).raw().all())
      expect([...acknowledged].filter(([id, note]) => notes.get(id) !== note)).toEqual([])
      expect(column(`SELECT note FROM actions WHERE type = 'halt' ORDER BY id`)).toEqual(halts)
      expect(column('PRAGMA integrity_check')).toEqual(['ok'])
    })
    expect(acknowledged.size).toBeGreaterThan(0)
    expect(isRefused(sandbox)).toBe(true)
    expect(existsSync(inData(sandbox, 'damaged'))).toBe(false)
    expect((await verifyHistory(sandbox.env.PERCH_HOME)).status).toBe('verified')
    const { canary, plain } = writer.rotations
    await annotate(
      `${writer.written.length} lines, ${canary + plain} rotations, ${acknowledged.size} acknowledgements, ${halts.length} halts`,
    )
  },
  60_000 + KILLS * 5000,
)

test('32 guards that write at once, across a rotation of their logs, are each stored once', async () => {
  const sandbox = newSandbox()
  const monitor = await new TestMonitor(sandbox).start()
  // Blank lines bring both logs to within a few records of their limit.
  for (const name of ['findings.jsonl', 'journal.jsonl'])
    sandbox.write(inData(sandbox, 'logs', name), `${' '.repeat(4095)}\n`.repeat(1023))
  const agents = Array.from({ length: 32 }, (_, n) => `agent-${n}`).sort()
  const guards = agents.map(() =>
    sandbox.spawn(process.execPath, [BIN, 'hook', 'claude-code'], { env: WITH_TOKEN }),
  )
  // They wait for their input, so that they all write at about the same moment.
  await sleep(1500)
  guards.forEach(({ child }, n) => {
    const call = { session_id: agents[n], tool_input: { command: `echo ${TOKEN}` } }
    child.stdin.end(JSON.stringify(shellCall('claude-code', call)))
  })
  expect(await Promise.all(guards.map(({ exited }) => exited))).toEqual(agents.map(() => 0))
  await monitor.catchUp()

  const logs = readdirSync(inData(sandbox, 'logs')).join(' ')
  expect(logs).toMatch(/findings\.jsonl\.\d.*journal\.jsonl\.\d/)
  const findings = (await monitor.events()).filter(({ kind }) => kind !== 'spike')
  expect(findings.map(({ agent }) => agent!).sort()).toEqual(agents)
  const listed = await monitor.call('agents.list', {})
  expect(listed.map(({ id, calls }) => `${id} ${calls}`).sort()).toEqual(
    agents.map((id) => `${id} 1`).sort(),
  )
  expect(sandbox.json('stats')[0].badLines).toBe(0)
})
