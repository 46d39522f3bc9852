import {
  Activity,
  Ban,
  CircleDot,
  CircleHelp,
  CirclePause,
  FileText,
  Minus,
  OctagonPause,
} from 'lucide-react'
import { STATE_WORDS, type Agent } from '#shared/features/agents/api'
import { capitalised } from '#shared/util/capitalised'

const ICONS = {
  held: CirclePause,
  'tools-blocked': Ban,
  halted: OctagonPause,
  waiting: CircleHelp,
  working: Activity,
  idle: CircleDot,
  'logs-only': FileText,
  ended: Minus,
}

export function AgentState({ agent: { state } }: { agent: Agent }) {
  const Icon = ICONS[state]
  return (
    <span className="agent-state" data-state={state}>
      <Icon aria-hidden />
      <span>{capitalised(STATE_WORDS[state])}</span>
    </span>
  )
}
