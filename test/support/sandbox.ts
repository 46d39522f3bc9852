import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { typedCall } from '#shared/api/contract'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const BIN = join(ROOT, 'electron/cli/launcher/perch.cjs')

export const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

/** A throwaway home and data folder, with an environment that inherits nothing. */
export class Sandbox {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'perch-test-')))
  readonly home: string
  readonly env: Record<string, string>
  private readonly cleanUps: (() => unknown)[] = []

  constructor(homeName = 'home') {
    this.home = join(this.root, homeName)
    this.env = {
      HOME: this.home,
      PERCH_HOME: join(this.home, '.perch'),
      TMPDIR: join(this.root, 'tmp'),
      PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
      LANG: 'C.UTF-8',
      TZ: 'UTC',
    }
    mkdirSync(this.home)
    mkdirSync(this.env.TMPDIR)
  }

  path(...parts: string[]) {
    return join(this.root, ...parts)
  }

  write(name: string, content: string | Buffer, write = writeFileSync) {
    const path = name.startsWith('/') ? name : this.path(name)
    mkdirSync(dirname(path), { recursive: true })
    write(path, content)
    return path
  }

  append(name: string, content: string | Buffer) {
    return this.write(name, content, appendFileSync)
  }

  onDispose(cleanUp: () => unknown) {
    this.cleanUps.push(cleanUp)
  }

  run(args: string[], { env = {}, input = '' as string | Buffer, cwd = this.root } = {}) {
    const options = {
      env: { ...this.env, ...env },
      cwd,
      input,
      encoding: 'utf8' as const,
      maxBuffer: 2 ** 30,
    }
    return spawnSync(process.execPath, [BIN, ...args], options)
  }

  /** The JSON lines that a successful command prints. */
  json(...args: string[]) {
    const { status, stdout, stderr } = this.run([...args, '--json'])
    if (status !== 0) throw new Error(`perch ${args.join(' ')} exited with ${status}: ${stderr}`)
    return jsonLines(stdout)
  }

  spawn(command: string, args: string[], { env = {}, cwd = this.root } = {}) {
    const child = spawn(command, args, { env: { ...this.env, ...env }, cwd })
    const output = { stdout: '', stderr: '' }
    child.stdout.on('data', (chunk) => (output.stdout += chunk))
    child.stderr.on('data', (chunk) => (output.stderr += chunk))
    const exited = once(child, 'exit').then(([code, signal]) => code ?? signal)
    const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
      child.kill(signal)
      return exited
    }
    this.onDispose(stop)
    return { child, output, exited, stop }
  }

  /** Starts a command whose first line of output is the app's URL. */
  async serve(args = ['serve', '--port', '0'], env = {}) {
    const running = this.spawn(process.execPath, [BIN, ...args], { env })
    const [url] = await Promise.race([
      once(createInterface(running.child.stdout), 'line'),
      running.exited.then(() => Promise.reject(new Error(`perch ended: ${running.output.stderr}`))),
    ])
    const { origin, hash } = new URL(url)
    const headers = { authorization: `Bearer ${hash.replace('#token=', '')}` }
    const call = typedCall(async (method, input) => {
      const response = await fetch(`${origin}/api/${method}`, {
        method: 'POST',
        headers,
        body: JSON.stringify(input),
      })
      return response.json()
    })
    return { ...running, url: url as string, origin, headers, call }
  }

  async dispose() {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp()
    // A terminated agent's last hook can still be writing. Only this form lists the folder again for a retry.
    await rm(this.root, { recursive: true, force: true, maxRetries: 10 })
  }
}

/** The monitor that a host of ours has started. */
export function monitorPidOf(hostPid: number) {
  const { stdout } = spawnSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
  const row = stdout
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .find((words) => Number(words[1]) === hostPid && words.at(-1)?.endsWith('monitor.cjs'))
  if (!row) throw new Error(`Process ${hostPid} has no monitor.`)
  return Number(row[0])
}
