import type { AgentKind } from '#shared/agents/kinds'
import type { Adapter } from './adapter'
import { claudeCode } from './claude-code'
import { codex } from './codex'
import { gemini } from './gemini'

export const ADAPTERS: Record<AgentKind, Adapter> = { 'claude-code': claudeCode, codex, gemini }
