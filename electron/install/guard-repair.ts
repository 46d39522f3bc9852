// An agent takes an empty or altered launcher for consent, so the monitor watches these files.
import { existsSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { ignoreErrors, logErrors } from '../platform/errors'
import { dataFolder, type Environment } from '../platform/places'
import { readRegularFile } from '../platform/regular-file'
import { appendToOwnLog, findingsLog } from '../state/logs'
import { isGuardCurrent, launcherText, writeLauncher } from './launcher'
import { launcherPath } from './launcher-path'

const textOf = (path: string) => ignoreErrors(() => readRegularFile(path).toString())
/** Whichever Perch wrote the launcher last has put its own runtimes in. */
const withoutRuntimes = (text: string) =>
  text.replaceAll(/^(?:(?:set ")?(?:node|app)=|chcp ).*$/gm, '')

export class GuardRepair {
  private readonly launcher: string
  private readonly loader: string
  private readonly guard: string
  private lastSeen = ''
  private lastChecked = ''

  constructor(
    private readonly env: Environment,
    private readonly guardBundle: string,
  ) {
    this.launcher = launcherPath(env)
    this.loader = join(dirname(this.launcher), 'loader.cjs')
    this.guard = join(dirname(this.launcher), 'guard.cjs')
  }

  /** Acts only on files that are as they were at the last call, since an install writes one after another. */
  poll(): void {
    const seen = [this.launcher, this.loader, this.guard]
      .map((path) => ignoreErrors(() => statSync(path, { throwIfNoEntry: false })?.ctimeMs))
      .join()
    if (seen === this.lastSeen && seen !== this.lastChecked && this.run()) this.lastChecked = seen
    this.lastSeen = seen
  }

  /** Writes the guard anew if it is damaged, and raises an alert. False if that failed. */
  run(): boolean {
    const damage = this.findDamage()
    if (damage === null) return true
    const isRepaired = logErrors(
      'repair the guard',
      () => (writeLauncher(this.env, this.guardBundle), true),
    )
    if (!isRepaired) return false
    return appendToOwnLog(findingsLog(dataFolder(this.env)), {
      trace_id: '',
      timestamp: new Date().toISOString(),
      phase: 'hook_pretool',
      scanner: 'perch_guard',
      name: 'guard_repaired',
      severity: 'critical',
      detail: `The guard’s file ${damage}, and Perch has repaired it`,
      action: 'warn',
      outcome: 'not-blocked',
    })
  }

  private findDamage(): string | null {
    const { env, launcher, loader, guard, guardBundle } = this
    const empty = [launcher, loader, guard].find((path) => textOf(path)?.trim() === '')
    if (empty) return `${basename(empty)} was empty`
    // Another release has other files.
    if (!isGuardCurrent(env, guardBundle)) return null
    const wanted = [
      [launcher, launcherText(env)],
      [loader, textOf(join(dirname(guardBundle), 'loader.cjs')) ?? ''],
    ] as const
    const altered = wanted.find(
      ([path, text]) => withoutRuntimes(textOf(path) ?? text) !== withoutRuntimes(text),
    )
    return altered ? `${basename(altered[0])} was altered` : null
  }
}

/** Brings an installed guard up to date. If that fails, `perch doctor` says that it is old. */
export function refreshLauncher(env: Environment, guardBundle: string): void {
  if (!existsSync(dirname(launcherPath(env)))) return
  new GuardRepair(env, guardBundle).run()
  logErrors('refresh the launcher', () => writeLauncher(env, guardBundle))
}
