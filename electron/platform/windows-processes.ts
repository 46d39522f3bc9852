import { builtin } from './builtin'
import { shellCommand } from './shell'
import type { ProcessInfo } from './processes'

/** Asking takes a start of PowerShell, so one answer serves for all processes that are still there. */
const KEPT_MS = 10_000
const TIMEOUT_MS = 5000
const LIST_PROCESSES = [
  '[Console]::OutputEncoding = [Text.Encoding]::UTF8;',
  'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {',
  "'{0} {1} {2} {3}' -f $_.ProcessId, $_.ParentProcessId, $_.CreationDate.ToFileTimeUtc(),",
  "($_.CommandLine -replace '[\\r\\n]', ' ') }",
].join(' ')

/** Paths come out with forward slashes, as on the other systems. */
function wordsOf(commandLine: string): string[] {
  const words = commandLine.match(/(?:"[^"]*"?|[^\s"])+/g) ?? []
  return words.map((word) => word.replaceAll('"', '').replaceAll('\\', '/'))
}

export function parseProcessList(text: string): Map<number, ProcessInfo> {
  const all = new Map<number, ProcessInfo>()
  for (const [, pid, parentPid, started = '', line = ''] of text.matchAll(
    /^\uFEFF?(\d+) (\d+) (\d+) ?(.*)/gm,
  )) {
    const info = { pid: Number(pid), parentPid: Number(parentPid), started, words: wordsOf(line) }
    all.set(info.pid, info)
  }
  // An orphan keeps its parent's pid, which a younger process may have by now.
  for (const info of all.values()) {
    const parent = all.get(info.parentPid)
    if (parent && BigInt(parent.started) > BigInt(info.started)) info.parentPid = 0
  }
  return all
}

let last: { time: number; all: Map<number, ProcessInfo> } | undefined

/** Throws when there is no such process. */
export function windowsProcess(pid: number): ProcessInfo | null {
  if (pid <= 0) return null
  process.kill(pid, 0)
  if (!last?.all.has(pid) || performance.now() - last.time > KEPT_MS) {
    const text = builtin('child_process').execFileSync(...shellCommand(LIST_PROCESSES, 'windows'), {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: TIMEOUT_MS,
      maxBuffer: 2 ** 25,
      windowsHide: true,
    })
    last = { time: performance.now(), all: parseProcessList(text) }
  }
  return last.all.get(pid) ?? null
}
