import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { dirname } from 'node:path'
import { BIN, type Sandbox } from './sandbox'

export const HEAP_CAP = { NODE_OPTIONS: '--max-old-space-size=128' }
/** Only ends a hang. */
const PATIENCE_MS = 45_000

const replacing = (make: (path: string) => unknown) => (path: string) => {
  mkdirSync(dirname(path), { recursive: true })
  rmSync(path, { force: true })
  make(path)
  return path
}

export const makePipe = replacing((path) => execFileSync('mkfifo', [path]))
export const makeDevice = replacing((path) => symlinkSync('/dev/zero', path))
export const makeLoop = replacing((path) => symlinkSync(path, path))

/** JSON text with a list 200,000 levels deep wherever the string `DEEP` was. */
export const deepened = (json: string) =>
  json.replaceAll('"DEEP"', '['.repeat(200_000) + ']'.repeat(200_000))

/** Runs a command under the heap cap. `said` is all that it printed. */
export async function capped(sandbox: Sandbox, args: string[], input = '') {
  const { child, output } = sandbox.spawn(process.execPath, [BIN, ...args], { env: HEAP_CAP })
  const timer = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS)
  child.stdin.on('error', () => {}).end(input)
  const [code, signal] = await once(child, 'close')
  clearTimeout(timer)
  return { status: code ?? signal, said: output.stdout + output.stderr }
}
