import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Sandbox } from '../support/sandbox'
import type { Agent } from './drivers'
import { cli } from './profiles'

/** Starts the sandbox's shared Codex daemon. `codex exec` ignores it; the terminal UI uses it. */
export async function startCodexDaemon(sandbox: Sandbox, codex: Agent, env = {}) {
  const folder = join(sandbox.home, '.codex/app-server-daemon')
  // Otherwise an updater process starts too, and outlives `daemon stop`.
  sandbox.write(
    join(folder, 'settings.json'),
    JSON.stringify({ updater: { autoUpdateEnabled: false } }),
  )

  async function daemon(action: string) {
    const { exited, output } = codex.spawn(['app-server', 'daemon', action], env)
    if ((await exited) !== 0) throw new Error(`codex daemon ${action}: ${output.stderr}`)
  }
  sandbox.onDispose(() => daemon('stop'))
  await daemon('start')

  let terminals = 0
  /** Opens the terminal UI with a first prompt. Needs tmux. */
  async function openTerminal({ prompt = 'Do the task.', env = {}, args = [] as string[] } = {}) {
    const socket = sandbox.path(`tmux-${++terminals}`)
    const tmux = (...words: string[]) => codex.spawn(['-S', socket, ...words], env, 'tmux')
    const close = () => tmux('kill-server').exited
    sandbox.onDispose(close)
    await tmux('new-session', '-d', '-x', '140', '-y', '40', cli('codex'), ...args, prompt).exited
    return { tmux, close }
  }

  const pid: number = JSON.parse(readFileSync(join(folder, 'daemon.pid'), 'utf8')).pid
  return { pid, openTerminal }
}
