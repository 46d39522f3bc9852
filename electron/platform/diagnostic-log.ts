// Where Perch's programs note the faults that they carry on after. A healthy Perch writes nothing.
import { appendFileSync, existsSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describeFault } from './describe-fault'
import { isMissing, readRegularFile } from './regular-file'
import { VERSION } from './version'
import { dataFolder, type Environment } from './places'

export const ROTATE_AT_BYTES = 256 * 1024

export type Program = 'guard' | 'warm guard' | 'monitor' | 'desktop' | 'serve' | 'command'

/** Outside `logs/`, where the monitor would take it for a source of events. */
export const diagnosticLog = (home: string) => join(home, 'diagnostics.log')
export const diagnosticFiles = (home: string) => [diagnosticLog(home), `${diagnosticLog(home)}.1`]

let writer: { env: Environment; program: Program; hour: string; written: Set<string> } | undefined

/** Each program calls this as it starts, and it touches no file. Until then, nothing is logged. */
export function startDiagnosticLog(env: Environment, program: Program): void {
  // This only listens: the program still ends as it would have.
  if (!writer)
    process.on('uncaughtExceptionMonitor', (error) => writeDiagnostic('keep running', error))
  writer = { env, program, hour: '', written: new Set() }
}

/** Every hook is a new process, so only the file knows what has been said already. */
function holds(path: string, hour: string, ending: string): boolean {
  if (isMissing(path)) return false
  return readRegularFile(path)
    .toString()
    .split('\n')
    .some((line) => line.startsWith(`{"time":"${hour}`) && line.endsWith(ending))
}

/** When the log was last written to; null when it is empty. */
export function lastFaultAt(home: string): number | null {
  const latest = diagnosticFiles(home).find((path) => existsSync(path) && statSync(path).size > 0)
  return latest ? statSync(latest).mtimeMs : null
}

/** Writes each fault once an hour at most. Never throws, and never makes the data folder. */
export function writeDiagnostic(task: string, error: unknown): void {
  if (!writer) return
  try {
    const { env, program, written } = writer
    const time = new Date().toISOString()
    const hour = time.slice(0, time.indexOf(':'))
    if (hour !== writer.hour) written.clear()
    writer.hour = hour

    const fault = { version: VERSION, program, task, ...describeFault(error) }
    const ending = JSON.stringify(fault).slice(1)
    if (written.has(ending)) return
    const path = diagnosticLog(dataFolder(env))
    if (!holds(path, hour, ending)) {
      // One write in append mode, which other writers cannot tear.
      const line = `${JSON.stringify({ time, pid: process.pid, ...fault })}\n`
      appendFileSync(path, line, { mode: 0o600 })
      if (statSync(path).size > ROTATE_AT_BYTES) renameSync(path, `${path}.1`)
    }
    written.add(ending)
  } catch {
    // There is nowhere left to say it.
  }
}
