import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished } from 'vitest'
import { AGENT, inData, isRefused } from './damage'
import { BIN, Sandbox } from './sandbox'
import { isProgramMissing } from './missing-tools'

export * from './damage'

/** Each way of halting from the command line holds the agent. */
export async function expectHaltsWork(sandbox: Sandbox) {
  for (const way of [AGENT, 'alp', '--all']) {
    expect(sandbox.run(['halt', way]).status, `halt ${way}`).toBe(0)
    expect(isRefused(sandbox), `refused after halt ${way}`).toBe(true)
    const halts = sandbox instanceof SmallDisk ? sandbox.reach('halts') : inData(sandbox, 'halts')
    rmSync(halts, { recursive: true })
    // Lets `fetch` notice connections that were closed while this process was blocked.
    await sleep(10)
  }
}

/** The window's Halt all, and its Halt for one agent. */
export async function expectWindowHaltsWork(sandbox: Sandbox, call) {
  for (const agent of [null, AGENT]) {
    await call('halts.halt', { agent })
    expect(isRefused(sandbox)).toBe(true)
    await call('halts.resume', { agent })
  }
}

/** The details of the findings that a monitor has stored, sorted. */
export async function storedDetails(call) {
  const events = await call('events.list', { filter: { kinds: ['finding'] }, limit: 1000 })
  return events.map(({ detail }) => detail).sort()
}

const MOUNT = 'mount -t tmpfs -o size=8m tmpfs "$0"'

/** A system that is not Linux, or that allows no namespaces, lacks no tool. */
export const canMount = () =>
  process.platform === 'linux' &&
  !isProgramMissing('unshare', 'nsenter', 'mount') &&
  spawnSync('unshare', ['-rm', 'sh', '-c', `${MOUNT} && nsenter --version`, '/mnt']).status === 0
export const NO_MOUNTS = 'needs a mount namespace, from Linux’s unshare and nsenter'

/** Its data folder is a small disk, in a mount namespace that only its own processes see. */
export class SmallDisk extends Sandbox {
  private holder = 0

  static async create() {
    const disk = new SmallDisk()
    onTestFinished(() => disk.dispose())
    mkdirSync(disk.env.PERCH_HOME)
    const script = `${MOUNT} && echo mounted && exec cat`
    const holder = spawn('unshare', ['-rm', 'sh', '-c', script, disk.env.PERCH_HOME], {
      env: disk.env,
    })
    disk.onDispose(() => holder.kill())
    await once(holder.stdout, 'data')
    disk.holder = holder.pid!
    return disk
  }

  private inside(...command: string[]) {
    return ['-t', `${this.holder}`, '-U', '-m', '--preserve-credentials', ...command]
  }

  /** A path in the data folder, as this process can reach it. */
  reach(...parts: string[]) {
    return `/proc/${this.holder}/root${inData(this, ...parts)}`
  }

  override run(args: string[], { env = {}, input = '' as string | Buffer } = {}) {
    const options = { env: { ...this.env, ...env }, input, encoding: 'utf8' as const }
    return spawnSync('nsenter', this.inside(process.execPath, BIN, ...args), options)
  }

  override spawn(command: string, args: string[], options = {}) {
    return super.spawn('nsenter', this.inside(command, ...args), options)
  }

  fill() {
    expect(() => writeFileSync(this.reach('filler'), Buffer.alloc(9 * 2 ** 20))).toThrow('ENOSPC')
  }

  free() {
    rmSync(this.reach('filler'))
  }

  remount(mode: 'ro' | 'rw') {
    const command = this.inside('mount', '-o', `remount,bind,${mode}`, this.env.PERCH_HOME)
    expect(spawnSync('nsenter', command, { env: this.env }).status).toBe(0)
  }
}
