import { readFileSync } from 'node:fs'
import { builtin } from './builtin'
import { ignoreErrors } from './errors'
import { PLATFORM } from './platform'
import { windowsProcess } from './windows-processes'

export interface ProcessInfo {
  pid: number
  parentPid: number
  /** Differs between two processes that have had the same pid. */
  started: string
  words: string[]
}

function fromProc(pid: number): ProcessInfo | null {
  const stat = readFileSync(`/proc/${pid}/stat`, 'latin1')
  // The name before these fields can hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
  if (fields[0] === 'Z') return null
  const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').trim()
  const words = readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')
  return { pid, parentPid: Number(fields[1]), started: `${boot}:${fields[19]}`, words }
}

export function parsePsLine(pid: number, line: string): ProcessInfo | null {
  const [parentPid, state, ...rest] = line.trim().split(/\s+/)
  if (!state || state.startsWith('Z')) return null
  return {
    pid,
    parentPid: Number(parentPid),
    started: rest.slice(0, 5).join(' '),
    words: rest.slice(5),
  }
}

function fromPs(pid: number): ProcessInfo | null {
  const args = ['-ww', '-o', 'ppid=,state=,lstart=,command=', '-p', String(pid)]
  const env = { LC_ALL: 'C', TZ: 'UTC' }
  return parsePsLine(
    pid,
    builtin('child_process').execFileSync('/bin/ps', args, { encoding: 'utf8', env }),
  )
}

/** Null when there is no such process, or no way to ask. */
export function processInfo(pid: number, platform = PLATFORM): ProcessInfo | null {
  try {
    return { linux: fromProc, mac: fromPs, windows: windowsProcess }[platform](pid)
  } catch {
    return null
  }
}

export const isAlive = (pid: number) => ignoreErrors(() => process.kill(pid, 0)) ?? false

export function isSameProcessRunning({ pid, started }: { pid: number; started: string }): boolean {
  return processInfo(pid)?.started === started
}
