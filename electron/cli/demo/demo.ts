import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Random } from '#shared/util/random'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/util/time'
import { startMonitor } from '../../monitor/monitor'
import { settingsFile } from '#electron/monitor/ingest/source-list'
import { dataFolder, type Environment } from '#electron/platform/places'
import { isAttended } from '#electron/state/attendance'
import { GuardedAgent } from './guarded-agents'
import { leakCredentials } from './leaked-credentials'
import { ATTACK, findingLine, FINDINGS, leakLine, LEAKS, RUMMAGE } from './lines'
import { DEMO_WORK } from './work'
import { playIncident, writeSteeringFiles } from './incident'

const PROJECTS = ['billing-api', 'storefront', 'data-pipeline', 'infra'].map(
  (name) => `/home/dev/${name}`,
)

/** A fullsend run, or with a project a session that Canary scans. */
interface Agent {
  id: string
  log: string
  project?: string
}

/** Busy in office hours, with the odd scheduled run at night and at weekends. */
function agentsPerHour(time: number): number {
  const date = new Date(time)
  const isOfficeHour = date.getHours() >= 9 && date.getHours() < 18 && date.getDay() % 6 !== 0
  return isOfficeHour ? 0.9 : 0.12
}

/** Writes made-up logs in the real formats. Everything reaches the store through the tailer. */
export class Demo {
  readonly env: Environment
  private readonly random = new Random(7)
  private readonly runs: string
  private readonly leaks: string
  private readonly guarded: GuardedAgent[]
  /** What each guarded agent is in the middle of. */
  private readonly busy = new Map<GuardedAgent, Promise<unknown>>()
  private hasAsked = false
  private readonly stopping = new AbortController()
  private unwritten: { time: number; log: string; text: string }[] = []
  private timer: NodeJS.Timeout | undefined

  constructor(
    private readonly folder: string,
    env: Environment,
  ) {
    // A scan of past conversations must not bring real ones into made-up data.
    this.env = {
      ...env,
      PERCH_HOME: join(folder, 'data'),
      PERCH_AGENTS_HOME: folder,
    }
    this.guarded = DEMO_WORK.map(
      (work) => new GuardedAgent(work, folder, this.random, this.stopping.signal),
    )
    this.runs = join(folder, 'fullsend')
    this.leaks = join(folder, 'canary', 'leaks.jsonl')
  }

  async start(): Promise<void> {
    const now = Date.now()
    settingsFile(this.env).write({
      version: 1,
      sources: [this.runs, this.leaks],
      removedDefaults: [],
      isDemo: true,
    })
    writeSteeringFiles(this.env)
    const working = [true, false, true, false].map((isRun) => this.newAgent(isRun))
    this.addMonth(now - 10 * MINUTE_MS)
    working.forEach((agent, at) =>
      this.addWork(agent, now - (at + 1) * 1.5 * HOUR_MS, now - 10 * MINUTE_MS, 40),
    )
    this.write()

    // The month is read first, as history, so that only what follows can raise alerts.
    const monitor = startMonitor(this.env, () => {})
    await monitor.catchUp()
    const project = join(this.folder, 'projects', 'billing-api')
    await monitor.dispatch(
      'tripwires.create',
      { kind: 'aws', label: 'Deploy key', path: project },
      'cli',
    )
    await monitor.dispatch(
      'tripwires.create',
      { kind: 'dburl', label: 'Production database', path: project },
      'cli',
    )
    await leakCredentials(this.guarded[0]!, this.random, () =>
      monitor.dispatch('leaks.respond', { responses: { secret: 'mask' } }, 'cli'),
    )
    await monitor.dispatch('policy.setPreset', { preset: 'standard' }, 'cli')
    await monitor.stop()

    for (const agent of working) this.addWork(agent, now - 10 * MINUTE_MS, now, 4)
    this.addRummaging(working[0]!, now - 8 * MINUTE_MS)
    this.addAttack(working[2]!, now - MINUTE_MS)
    this.write()
    for (const agent of this.guarded) this.occupy(agent, () => agent.finishTurn())
    this.keepWriting(working)
  }

  async stop(): Promise<void> {
    clearTimeout(this.timer)
    this.stopping.abort()
    await Promise.all(this.busy.values())
  }

  /** An agent does one thing at a time, so a busy one lets `work` pass. */
  private occupy(agent: GuardedAgent, work: () => Promise<void>): void {
    if (!this.busy.has(agent))
      this.busy.set(
        agent,
        work().finally(() => this.busy.delete(agent)),
      )
  }

  private async askForApproval(agent: GuardedAgent): Promise<void> {
    this.hasAsked = true
    await playIncident(agent)
  }

  private keepWriting(working: Agent[]): void {
    this.timer = setTimeout(
      () => {
        this.addLine(this.random.pick(working), Date.now())
        this.write()
        // A call waits only while a window is open, and a browser may come late.
        const asker = this.guarded[0]!
        if (!this.hasAsked && isAttended(dataFolder(this.env)))
          this.occupy(asker, () => this.askForApproval(asker))
        const agent = this.random.pick(this.guarded)
        this.occupy(agent, () => agent.advance())
        this.keepWriting(working)
      },
      this.random.between(700, 3000),
    )
  }

  private addMonth(end: number): void {
    const { random } = this
    for (let hour = end - 30 * DAY_MS; hour < end - 2 * HOUR_MS; hour += HOUR_MS) {
      // The last day is always a working day, so that the first screen is a typical one.
      if (random.next() > (end - hour < DAY_MS ? 0.45 : agentsPerHour(hour))) continue
      const agent = this.newAgent(random.next() < 0.5)
      const start = hour + random.between(0, 50) * MINUTE_MS
      const finish = Math.min(end, start + random.between(20, 150) * MINUTE_MS)
      this.addWork(agent, start, finish, random.between(6, 40))
      if (!agent.project && random.next() < 0.04) this.addAttack(agent, finish - MINUTE_MS)
    }
  }

  private newAgent(isRun: boolean): Agent {
    const { random } = this
    const id = random.uuid()
    if (!isRun) return { id, log: this.leaks, project: random.pick(PROJECTS) }
    const run = `fs-${random.pick(['tri', 'rev', 'cod'])}-${random.hex(12)}`
    return { id, log: join(this.runs, run, 'security', 'findings.jsonl') }
  }

  private addWork(agent: Agent, from: number, to: number, lines: number): void {
    for (let n = 0; n < lines; n++) this.addLine(agent, this.random.between(from, to))
  }

  private addLine({ id, log, project }: Agent, time: number): void {
    const { random } = this
    const text = project
      ? leakLine(random, id, project, time, random.weighted(LEAKS).line)
      : findingLine(random, id, time, random.weighted(FINDINGS).line)
    this.unwritten.push({ time, log, text })
  }

  private addAttack({ id, log }: Agent, start: number): void {
    ATTACK.forEach((line, step) => {
      const time = start + step * 14_000
      this.unwritten.push({ time, log, text: findingLine(this.random, id, time, line) })
    })
  }

  /** Enough to be a spike against the month's baseline. */
  private addRummaging({ id, log }: Agent, start: number): void {
    for (let time = start; time < start + MINUTE_MS; time += 1500) {
      this.unwritten.push({ time, log, text: findingLine(this.random, id, time, RUMMAGE) })
    }
  }

  private write(): void {
    for (const { log, text } of this.unwritten.sort((a, b) => a.time - b.time)) {
      mkdirSync(dirname(log), { recursive: true })
      appendFileSync(log, text)
    }
    this.unwritten = []
  }
}
