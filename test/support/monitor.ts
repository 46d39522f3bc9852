import { onTestFinished } from 'vitest'
import { startMonitor } from '#electron/monitor/monitor'
import { typedCall } from '#shared/api/contract'
import { Sandbox } from './sandbox'

export function newSandbox(homeName?: string) {
  const sandbox = new Sandbox(homeName)
  onTestFinished(() => sandbox.dispose())
  return sandbox
}

/** The real monitor, in this process. */
export class TestMonitor {
  private monitor: ReturnType<typeof startMonitor> | undefined
  readonly call = typedCall((method, input) => this.monitor!.dispatch(method, input, 'window'))

  constructor(
    private readonly sandbox: Sandbox,
    private readonly env = {},
  ) {
    sandbox.onDispose(() => this.stop())
  }

  static async watching(sandbox: Sandbox, ...paths: string[]) {
    const monitor = await new TestMonitor(sandbox).start()
    for (const path of paths) await monitor.call('sources.add', { path })
    await monitor.catchUp()
    return monitor
  }

  async start() {
    this.monitor ??= startMonitor({ ...this.sandbox.env, ...this.env }, () => {})
    await this.catchUp()
    return this
  }

  async catchUp() {
    await this.monitor?.catchUp()
  }

  async stop() {
    const { monitor } = this
    this.monitor = undefined
    await monitor?.stop()
  }

  /** In the order they were stored. */
  async events() {
    return (await this.call('events.list', { filter: {}, limit: 1000 })).sort((a, b) => a.id - b.id)
  }

  /** Leaves out reports of changed logs, which come at a time of their own. */
  async details() {
    await this.catchUp()
    return (await this.events())
      .filter(({ rule }) => !rule.startsWith('log_'))
      .map(({ detail }) => detail)
  }

  async source(path: string) {
    return (await this.call('status', {})).sources.find((source) => source.path === path)!
  }
}
