export const AGENT_TOOLS = ['claude-code', 'codex', 'gemini'] as const
export type AgentTool = (typeof AGENT_TOOLS)[number]

export const TOOL_NAMES: Record<AgentTool, string> = {
  'claude-code': 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
}

/** What is left for the user to do once the hook is in an agent's settings. */
export const NEXT_STEPS: Record<AgentTool, string> = {
  'claude-code': 'Running sessions pick it up within seconds.',
  codex:
    'Codex skips a hook until you trust it: start Codex and approve Perch’s hooks under /hooks.',
  gemini: 'Restart Gemini CLI for it to take effect.',
}

export function isAgentTool(name: unknown): name is AgentTool {
  return AGENT_TOOLS.some((tool) => tool === name)
}

/** The points in an agent's work at which the guard is called. */
export const MOMENTS = [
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
export type Moment = (typeof MOMENTS)[number]

export const VERDICTS = ['allowed', 'flagged', 'blocked', 'withheld', 'halted'] as const
export type Verdict = (typeof VERDICTS)[number]
