import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { codeOf } from '#shared/util/errors'
import { hashText } from '#shared/util/hash'
import { DAY_MS, MINUTE_MS } from '#shared/util/time'
import { isAlive, processInfo } from '#electron/platform/processes'
import { logErrors, logUnexpected } from '#electron/platform/errors'
import { namesIn } from '#electron/platform/list-folder'
import { journalLog } from '#electron/state/logs'
import { runFolder } from '#electron/install/warm-protocol'

const SAMPLED = 2048
/** By the kind of mark. */
const KEPT_MS: Record<string, number> = { failed: DAY_MS, checked: DAY_MS, twin: 2 * MINUTE_MS }

/** The launcher's pid, and enough of the input to tell a later launcher with that pid from it. */
export function requestId(pid: number, input: string): string {
  return `${pid}-${hashText(input.slice(0, SAMPLED) + input.slice(-SAMPLED)).toString(36)}`
}

/** When the warm guard is slow or dies, both guards judge one event. The first to make its file records it. */
export function claim(home: string, id: string): boolean {
  const path = join(runFolder(home), `claim-${id}`)
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx', mode: 0o600 })
    return true
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') {
      logUnexpected('claim an event', error)
      return true
    }
  }
  // The claimant may have died before it could record anything.
  const claimant = Number(logErrors('read a claim', () => readFileSync(path, 'utf8')))
  const isGone = claimant > 0 && processInfo(claimant) === null
  return (
    isGone &&
    logErrors('look for an event in the journal', () =>
      readFileSync(journalLog(home)).includes(`"${id}"`),
    ) !== true
  )
}

/** Removes the claims of launchers that have ended, and old marks of calls. True if a claim is left. */
export function sweep(home: string): boolean {
  let isAnyLeft = false
  for (const name of namesIn(runFolder(home))) {
    const path = join(runFolder(home), name)
    const [kind = '', pid] = name.split('-')
    const age = () => Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)
    if (kind === 'claim' ? !isAlive(Number(pid)) : kind in KEPT_MS && age() > KEPT_MS[kind]!)
      rmSync(path, { force: true })
    else isAnyLeft ||= kind === 'claim'
  }
  return isAnyLeft
}
