// The warm guard: the installed bundle, kept running in a thread of the monitor.
import { chmodSync, rmSync, statSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { join } from 'node:path'
import { isAgentKind } from '#shared/agents/kinds'
import { builtin } from '#electron/platform/builtin'
import { makePrivateFolder } from '#electron/platform/places'
import { isAlive, processInfo } from '#electron/platform/processes'
import { runGuard } from '../guard'
import { LAUNCHER_NAME } from '#electron/install/launcher-path'
import { ignoreErrors, logErrors } from '#electron/platform/errors'
import { claim, requestId, sweep } from './claims'
import { readRequest, runFolder, type Lane } from '#electron/install/warm-protocol'
import { PLATFORM } from '#electron/platform/platform'
import { startDiagnosticLog } from '#electron/platform/diagnostic-log'

/** The launcher counts characters, which can take several bytes each. */
const BYTES_PER_CHARACTER = 5
const SWEEP_AFTER_MS = 5000
/** The launcher has long given up by then, and a check that was cut off can leave caches half built. */
const TOO_SLOW_MS = 10_000

/** A caller in another pid namespace, such as a container's, sees other processes and files than this one. */
function isOurLauncher(pid: number): boolean {
  if (PLATFORM !== 'linux') return isAlive(pid)
  return processInfo(pid)?.words.some((word) => word.endsWith(LAUNCHER_NAME)) ?? false
}

/** The exit code, the text to print and a full stop; null to leave the event to the self-contained guard. */
function answer(home: string, body: Buffer): string | null {
  const request = readRequest(body)
  if (!request || !isAgentKind(request.tool) || !isOurLauncher(request.pid)) return null
  const { pid, tool, registeredAs, env } = request
  const input = request.input.toString()
  const id = requestId(pid, input)
  const caller = { pid, id, mayWait: false, mayRecord: () => isAlive(pid) && claim(home, id) }
  const result = runGuard(tool, registeredAs, () => input, { ...env, PERCH_HOME: home }, caller)
  if (!result) return null
  const { exitCode, stdout, stderr } = result
  return `${exitCode}${(exitCode === 0 ? stdout : stderr) ?? ''}.`
}

export function serveWarmGuard(home: string, bundle: string, lane: Lane): void {
  startDiagnosticLog({ PERCH_HOME: home }, 'warm guard')
  const version = () => ignoreErrors(() => `${statSync(bundle).ino} ${statSync(bundle).ctimeMs}`)
  const loaded = version()
  const socket = join(runFolder(home), lane.socket)
  const maxBytes = BYTES_PER_CHARACTER * lane.maxCharacters
  let sweeper: NodeJS.Timeout | undefined

  function sweepSoon(): void {
    sweeper ??= setTimeout(() => {
      sweeper = undefined
      if (logErrors('remove old claims', () => sweep(home))) sweepSoon()
    }, SWEEP_AFTER_MS)
  }

  function respond(chunks: Buffer[] | null, response: ServerResponse): void {
    const started = performance.now()
    const isCurrent = version() === loaded
    const text = isCurrent && chunks ? answer(home, Buffer.concat(chunks)) : null
    const mustRestart = !isCurrent || performance.now() - started > TOO_SLOW_MS
    response
      .writeHead(text === null ? 503 : 200, { 'Content-Length': Buffer.byteLength(text ?? '') })
      .end(text)
    if (mustRestart) response.on('close', () => process.exit(0))
    sweepSoon()
  }

  function receive(request: IncomingMessage, response: ServerResponse): void {
    const chunks: Buffer[] = []
    let size = 0
    request.on('data', (chunk: Buffer) => (size += chunk.length) <= maxBytes && chunks.push(chunk))
    request.on('end', () => respond(size <= maxBytes ? chunks : null, response))
  }

  // Only the holder of the monitor lock gets here, so a socket in the way is a dead one's.
  makePrivateFolder(runFolder(home))
  chmodSync(runFolder(home), 0o700)
  rmSync(socket, { force: true })
  builtin('http')
    .createServer(receive)
    .listen(socket, () => chmodSync(socket, 0o600))
  sweepSoon()
}
