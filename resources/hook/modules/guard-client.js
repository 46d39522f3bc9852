// Perch's guard, installed by `perch install`. It hands each event to the guard, and blocks if that fails.
// An edit of this file raises an alert. `perch uninstall` removes it.
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

const AGENT = '{{agent}}'
// Empty in a portable install, which looks for the data folder of the machine that it runs on.
const LAUNCHER = '{{launcher}}'
const TIMEOUT_MS = 30_000

const isWindows = process.platform === 'win32'
const dataFolder = process.env.PERCH_HOME || join(homedir(), '.perch')
const launcher = LAUNCHER || join(dataFolder, 'bin', isWindows ? 'perch-hook.cmd' : 'perch-hook')
export const absenceNotice = () =>
  LAUNCHER || existsSync(dataFolder)
    ? null
    : 'Perch is not on this machine, so this agent is not guarded.'

/** Resolves with the guard's response, or with `fault` if there is none. It never rejects. */
export function askGuard(event, fields) {
  if (absenceNotice()) return Promise.resolve({})
  const failed = (said) => ({
    fault:
      said ||
      `Perch's guard could not run. Tell the user: \`perch install ${AGENT}\` repairs it, and \`perch uninstall ${AGENT}\` removes it.`,
  })
  return new Promise((resolve) => {
    const input = JSON.stringify({ hook_event_name: event, ...fields })
    const options = {
      timeout: TIMEOUT_MS,
      maxBuffer: Infinity,
      windowsHide: true,
      shell: isWindows,
    }
    const child = execFile(
      isWindows ? `"${launcher}"` : launcher,
      [AGENT, event],
      options,
      (error, stdout, stderr) => resolve(error ? { failure: stderr.trim() } : { stdout }),
    )
    child.stdin.on('error', () => {}).end(input)
  })
    .then(({ failure, stdout }) =>
      stdout === undefined ? failed(failure) : { ...JSON.parse(stdout) },
    )
    .catch(() => failed())
}

/** A result's blocks as the model may have them. */
export function checkedBlocks(blocks, { fault, replacement, caution }) {
  const asBlock = (text) => ({ type: 'text', text })
  if (fault) return [asBlock(fault)]
  return [...(replacement?.value ?? blocks), ...(caution ? [asBlock(caution)] : [])]
}
