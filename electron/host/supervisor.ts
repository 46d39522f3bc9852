import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import type { Reply } from '#shared/api/contract'
import { dispatcherFor } from '#shared/api/dispatch'
import type { ActionOrigin } from '#shared/api/events'
import type { MonitorState, Push } from '#shared/api/push'
import { UserError } from '#shared/util/errors'
import { approvalHandlers } from './approval-handlers'
import { haltHandlers } from './halt-handlers'
import { Inbox } from './inbox'
import { dataFolder, type Environment } from '../platform/places'
import { fromMonitor, HEARTBEAT_MS, type ToMonitor } from './messages'
import { logError, logUnexpected } from '../platform/errors'

const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 15_000
const STABLE_AFTER_MS = 30_000
/** Counted in beats and not by the clock, which also runs while the machine sleeps. */
const FROZEN_AFTER_BEATS = 10
const STOP_GRACE_MS = 3000
const ANSWERED_BY_HOST = /^(?:halts|approvals|grants)\./

export class MonitorTaken extends UserError {}

/** Runs the monitor as a child process, passes calls to it, and starts it again when it dies or freezes. */
export class Supervisor {
  state: MonitorState = { phase: 'starting', restarts: 0, reason: null }
  readonly inbox: Inbox
  private child: ChildProcess | null = null
  private readonly listeners = new Set<(push: Push) => void>()
  private readonly waiting = new Map<number, (reply: Reply) => void>()
  private nextId = 1
  private retryMs = FIRST_RETRY_MS
  private retryTimer: NodeJS.Timeout | undefined
  private isStopping = false

  constructor(
    private readonly script: string,
    private readonly env: Environment,
  ) {
    this.inbox = new Inbox(dataFolder(env), () => this.tell({ type: 'changed' }))
  }

  /** Rejects if the first start fails. Later attempts go on until `stop`. */
  start(): Promise<void> {
    this.inbox.start()
    return new Promise((resolve, reject) => this.spawn(resolve, reject))
  }

  /** The listener hears the current state at once. */
  subscribe(listener: (push: Push) => void): () => void {
    this.listeners.add(listener)
    listener({ type: 'monitor', state: this.state })
    return () => this.listeners.delete(listener)
  }

  call(method: string, input: unknown, origin: ActionOrigin): Promise<Reply> {
    if (ANSWERED_BY_HOST.test(method)) return this.callHost(method, input, origin)
    const { child } = this
    if (!child || this.state.phase !== 'running') {
      return Promise.resolve({ ok: false, error: 'The monitor is not running.' })
    }
    const request: ToMonitor = { id: this.nextId++, method, input, origin }
    return new Promise((resolve) => {
      // If sending fails the child is gone, and its exit answers the call.
      child.send(request, () => {})
      this.waiting.set(request.id, resolve)
    })
  }

  async stop(): Promise<void> {
    this.isStopping = true
    this.inbox.stop()
    clearTimeout(this.retryTimer)
    const { child } = this
    if (!child) return
    const timer = setTimeout(() => child.kill('SIGKILL'), STOP_GRACE_MS)
    if (child.connected) child.disconnect()
    await once(child, 'exit').catch(() => {})
    clearTimeout(timer)
  }

  /** Answered here, so that halting and approving work while the monitor is busy, stuck or dead. */
  private async callHost(method: string, input: unknown, origin: ActionOrigin): Promise<Reply> {
    const handlers = { ...haltHandlers(this.env), ...approvalHandlers(this.env) }
    const reply = await dispatcherFor(handlers, logUnexpected)(method, input, origin)
    if (!method.startsWith('halts.')) this.inbox.look()
    else if (method !== 'halts.list') this.tell({ type: 'changed' })
    return reply
  }

  private spawn(onReady = () => {}, onFailure: (error: Error) => void = () => {}): void {
    const startedAt = performance.now()
    let refusal: UserError | undefined
    let errorOutput = ''
    // SQLite's native module is built for the Node that launched Perch, not for Electron.
    const child = fork(this.script, {
      execPath: this.env.PERCH_NODE || process.execPath,
      execArgv: [],
      env: { ...this.env, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    })
    this.child = child
    child.stderr?.on(
      'data',
      (chunk: Buffer) => (errorOutput = (errorOutput + chunk.toString()).slice(-4000)),
    )

    let missedBeats = 0
    const watchdog = setInterval(() => {
      if (this.state.phase === 'running' && ++missedBeats > FROZEN_AFTER_BEATS)
        child.kill('SIGKILL')
    }, HEARTBEAT_MS).unref()

    child.on('message', (raw) => {
      const message = fromMonitor.parse(raw)
      missedBeats = 0
      if (message.type === 'alive') return
      if (message.type === 'changed') this.tell(message)
      else if (message.type === 'reply') this.answer(message.id, message.reply)
      else if (message.type === 'ready') {
        this.setState({ ...this.state, phase: 'running' })
        onReady()
      } else {
        refusal = message.isTaken ? new MonitorTaken(message.reason) : new UserError(message.reason)
        child.disconnect()
      }
    })

    const onGone = (cause: string, fault: unknown) => {
      clearInterval(watchdog)
      if (this.child !== child) return
      this.child = null
      const error = refusal ?? new UserError(/^\w*Error\b.*/m.exec(errorOutput)?.[0] ?? cause)
      if (performance.now() - startedAt > STABLE_AFTER_MS) this.retryMs = FIRST_RETRY_MS
      // A monitor that refuses to start has logged why, unless it only met another Perch.
      this.recover(error.message, refusal ? null : fault)
      onFailure(error)
    }
    child.on('error', (error) => onGone(`It could not be started: ${error.message}`, error))
    child.on('exit', (code, signal) =>
      missedBeats > FROZEN_AFTER_BEATS
        ? onGone('It had stopped answering.', { code: 'FROZEN' })
        : onGone(`It ended with ${signal ?? `exit code ${code}`}.`, {
            code: signal ?? `EXIT_${code}`,
          }),
    )
  }

  private recover(reason: string, fault: unknown): void {
    for (const id of this.waiting.keys()) {
      this.answer(id, { ok: false, error: 'The monitor stopped before it answered.' })
    }
    if (this.isStopping) return
    const hadRun = this.state.phase === 'running'
    this.setState({
      phase: hadRun ? 'restarting' : 'failed',
      restarts: this.state.restarts + +hadRun,
      reason,
    })
    this.retryTimer = setTimeout(() => {
      // Not before now: a shutdown may end the monitor a moment before it ends the host.
      if (fault) logError('keep the monitor running', fault)
      this.spawn()
    }, this.retryMs)
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS)
  }

  private answer(id: number, reply: Reply): void {
    this.waiting.get(id)?.(reply)
    this.waiting.delete(id)
  }

  private setState(state: MonitorState): void {
    this.state = state
    this.tell({ type: 'monitor', state })
  }

  private tell(push: Push): void {
    for (const listener of this.listeners) listener(push)
  }
}
