import { builtin } from './builtin'
import { PLATFORM, windowsProgram } from './platform'
import { ignoreErrors } from './errors'

/** Options for `spawn` after which `killGroup` reaches whatever the child starts. */
export const ownGroup = (platform = PLATFORM) => ({
  detached: platform !== 'windows',
  windowsHide: true,
})

function killWindowsTree(pid: number): void {
  builtin('child_process').execFileSync(
    windowsProgram('taskkill.exe'),
    ['/PID', String(pid), '/T', '/F'],
    { stdio: 'ignore', windowsHide: true },
  )
}

export function killGroup(pid: number, platform = PLATFORM): void {
  if (platform === 'windows') killWindowsTree(pid)
  else process.kill(-pid, 'SIGKILL')
}

/** Asks a process to end. Windows has no way to ask, so there its children are ended with it. */
export function terminateProcess(pid: number, platform = PLATFORM): void {
  if (platform === 'windows') return killWindowsTree(pid)
  process.kill(pid, 'SIGTERM')
  // A suspended process gets the signal only when it runs again.
  ignoreErrors(() => process.kill(pid, 'SIGCONT'))
}

/** What the process has started, however deep. On Windows these end with it anyway. */
export function descendantsOf(pid: number, platform = PLATFORM): number[] {
  if (platform === 'windows') return []
  const listing = builtin('child_process').execFileSync('/bin/ps', ['-A', '-o', 'pid=,ppid='], {
    encoding: 'utf8',
  })
  const rows = Array.from(
    listing.matchAll(/(\d+) +(\d+)/g),
    ([, own, parent]) => [Number(own), Number(parent)] as const,
  )
  const under = (above: number): number[] =>
    rows
      .filter(([own, parent]) => parent === above && own !== above)
      .flatMap(([own]) => [own, ...under(own)])
  return under(pid).filter((own) => own !== process.pid)
}
