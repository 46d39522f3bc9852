import { join } from 'node:path'
import type { AgentKind } from '#shared/agents/kinds'
import { locationsOf } from '../platform/agent-locations'
import { dataFolder, type Environment } from '../platform/places'

export const hookFile = (kind: AgentKind, env: Environment, project: string | null) =>
  locationsOf(kind, env, project).hookFile

export const installsPath = (env: Environment) => join(dataFolder(env), 'installs.json')
