import { basename } from 'node:path'
import { AGENTS, type AgentKind } from '#shared/agents/kinds'
import type { Environment } from '../platform/places'
import { processInfo, type ProcessInfo } from '../platform/processes'
import type { AgentProcess } from '../state/sessions'

const MAX_ANCESTORS = 6
const SHELL = /^-?(?:sh|bash|dash|zsh|ksh|ash|fish|env|cmd|powershell|pwsh)(?:\.exe)?$/i

function looksLike(kind: AgentKind, { words }: ProcessInfo): boolean {
  const [program = '', script = ''] = words.filter((word) => !word.startsWith('-'))
  const names = /^(?:node|bun)/.test(basename(program))
    ? [script, basename(script)]
    : [basename(program)]
  return names.some((name) => AGENTS[kind].process.program?.test(name))
}

/** The agent among this hook's real ancestors. Null rather than a guess, since it may be signalled. */
export function findAgentProcess(
  kind: AgentKind,
  env: Environment,
  startPid: number,
): AgentProcess | null {
  const { program, pidVariable, sharedMode } = AGENTS[kind].process
  if (program === null) return null
  let ancestor = processInfo(startPid)
  for (let step = 0; ancestor && ancestor.pid > 1 && step < MAX_ANCESTORS; step++) {
    const { pid, started, words } = ancestor
    // Commands that the agent runs inherit the variable too, so it counts only for the nearest program.
    const isNamed = pidVariable !== null && env[pidVariable] === String(pid)
    if (isNamed || looksLike(kind, ancestor)) {
      return { pid, started, isShared: words.some((word) => sharedMode?.test(basename(word))) }
    }
    if (!SHELL.test(basename(words[0] ?? ''))) return null
    ancestor = processInfo(ancestor.parentPid)
  }
  return null
}
