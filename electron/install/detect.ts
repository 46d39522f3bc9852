import { existsSync } from 'node:fs'
import { AGENTS, guardedWith, type AgentKind } from '#shared/agents/kinds'
import { configFolder } from '../platform/agent-locations'
import { findProgram } from '../platform/find-program'
import { homeFolder, type Environment } from '../platform/places'
import { withUsualPath } from '../platform/platform'

/** Whether an agent that this install would guard has run here, or is on the path. It starts nothing. */
export function isOnMachine(owner: AgentKind, env: Environment): boolean {
  const searched = withUsualPath(env, homeFolder(env))
  const commands = guardedWith(owner).flatMap((kind) => AGENTS[kind].process.commands)
  return (
    existsSync(configFolder(owner, env)) || commands.some((name) => findProgram(name, searched))
  )
}
