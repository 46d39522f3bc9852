import type { AgentTool } from '#shared/guard/agent-tools'
import type { Adapter } from './adapter'
import { claudeCode } from './claude-code'
import { codex } from './codex'
import { gemini } from './gemini'

export const ADAPTERS: Record<AgentTool, Adapter> = { 'claude-code': claudeCode, codex, gemini }
