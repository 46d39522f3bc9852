// The command lines that Perch puts in an agent's settings. Installed ones are compared with these, so they must stay.
import { AGENTS, type AgentKind, type HookPhase } from '#shared/agents/kinds'
import { UserError } from '#shared/util/errors'
import { PLATFORM, type Platform } from '../platform/platform'
import { commandLine, powerShellQuote, shellQuote } from '../platform/shell'
import { LAUNCHER_NAME } from './launcher-path'

const ABSENT = 'Perch is not on this machine, so this agent is not guarded.'
const damaged = (kind: AgentKind) =>
  `The Perch data folder has no launcher. Tell the user: perch install ${kind} repairs it.`

/** Exit 2 blocks a tool. On other events it would refuse prompts, or keep the agent from stopping. */
export const BLOCKING_PHASES: HookPhase[] = ['call', 'result']

const phaseOf = (kind: AgentKind, event: string) => AGENTS[kind].hook.events[event]!
const blocks = (kind: AgentKind, event: string) => BLOCKING_PHASES.includes(phaseOf(kind, event))

/** `isLenient` gives what releases before 0.3.0 wrote, which on Windows lets a call pass a missing launcher. */
export function hookCommand(
  kind: AgentKind,
  event: string,
  launcher: string,
  platform = PLATFORM,
  isLenient = false,
): string {
  // Only a bare path suits both PowerShell and cmd.
  const isBare =
    platform === 'windows' &&
    AGENTS[kind].settings.windowsShell === 'either' &&
    /^[\w:\\.-]+$/.test(launcher)
  if (isBare) return `${launcher} ${kind} ${event}`
  return commandLine(
    launcher,
    `${kind} ${event}`,
    platform,
    blocks(kind, event) && !isLenient ? 2 : 1,
  )
}

/** Finds the launcher of the machine that it runs on. */
export function portableCommand(kind: AgentKind, event: string, platform: Platform): string {
  const code = blocks(kind, event) ? 2 : 1
  // The user is shown it once in each turn.
  const isShown = ['start', 'prompt'].includes(phaseOf(kind, event))
  const reply = JSON.stringify(isShown ? { systemMessage: ABSENT } : {})
  if (platform !== 'windows') {
    const script = [
      'data=${PERCH_HOME:-$HOME/.perch}',
      `if [ -x "$data/bin/${LAUNCHER_NAME}" ] && [ -s "$data/bin/${LAUNCHER_NAME}" ]`,
      `then exec "$data/bin/${LAUNCHER_NAME}" ${kind} ${event}`,
      'elif [ -e "$data" ] || [ -L "$data" ]',
      `then echo "${damaged(kind)}" >&2; exit ${code}`,
      `else cat >/dev/null; echo "${ABSENT}" >&2; echo "${reply.replaceAll('"', '\\"')}"`,
      'fi',
    ]
    return `/bin/sh -c ${shellQuote(script.join('; '))}`
  }
  if (AGENTS[kind].settings.windowsShell === 'either')
    throw new UserError(
      'on Windows this agent may run hooks in cmd, where a portable one cannot work',
    )
  // No variable of the environment is written with `$`, which some agents expand in their settings.
  const variable = (name: string) => `[Environment]::GetEnvironmentVariable('${name}')`
  return [
    `$perchData = ${variable('PERCH_HOME')}`,
    `if (-not $perchData) { $perchData = Join-Path (${variable('USERPROFILE')}) '.perch' }`,
    `if (-not (Test-Path -LiteralPath $perchData)) { [Console]::Error.WriteLine('${ABSENT}'); ${powerShellQuote(reply)}; exit 0 }`,
    `try { & ($perchData + '/bin/${LAUNCHER_NAME}.cmd') ${kind} ${event}; if ($?) { exit 0 } } catch { [Console]::Error.WriteLine('${damaged(kind)}') }`,
    `exit ${code}`,
  ].join('; ')
}
