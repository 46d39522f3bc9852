export const AGENT_KINDS = ['claude-code', 'codex', 'gemini'] as const
export type AgentKind = (typeof AGENT_KINDS)[number]

export const AGENT_NAMES: Record<AgentKind, string> = {
  'claude-code': 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
}

/** What is left for the user to do once the hook is in an agent's settings. */
export const NEXT_STEPS: Record<AgentKind, string> = {
  'claude-code': 'Running sessions pick it up within seconds.',
  codex:
    'Codex skips a hook until you trust it: start Codex and approve Perch’s hooks under /hooks.',
  gemini: 'Restart Gemini CLI for it to take effect.',
}

export function isAgentKind(name: unknown): name is AgentKind {
  return AGENT_KINDS.some((tool) => tool === name)
}

/** The points in an agent's work at which the guard is called. */
export const HOOK_PHASES = [
  'start',
  'prompt',
  'call',
  'permission',
  'result',
  'failure',
  'batch',
  'subagent-start',
  'subagent-stop',
  'config',
  'stop',
  'end',
  'other',
] as const
export type HookPhase = (typeof HOOK_PHASES)[number]

export const VERDICTS = ['allowed', 'flagged', 'blocked', 'withheld', 'halted'] as const
export type Verdict = (typeof VERDICTS)[number]
