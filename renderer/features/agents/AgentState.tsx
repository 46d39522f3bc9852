import {
  Activity,
  Ban,
  CircleDot,
  CircleHelp,
  CirclePause,
  FileText,
  Hand,
  Minus,
  OctagonPause,
  ShieldOff,
} from 'lucide-react'
import { STATE_WORDS, type Agent } from '#shared/features/agents/api'
import { capitalised } from '#shared/util/capitalised'
import { useApiQuery } from '../../api/query'

const ICONS = {
  unenforced: ShieldOff,
  held: CirclePause,
  'tools-blocked': Ban,
  halted: OctagonPause,
  waiting: CircleHelp,
  working: Activity,
  idle: CircleDot,
  'logs-only': FileText,
  ended: Minus,
}

/** These give way to a request for approval. A halt or an end says more than one does. */
const AT_WORK = ['waiting', 'working', 'idle']

export function AgentState({ agent: { id, state } }: { agent: Agent }) {
  const { data: requests } = useApiQuery('approvals.list', {}, { needsMonitor: false, pauseMs: 50 })
  const own = AT_WORK.includes(state) ? requests?.filter(({ agent }) => agent === id) : []
  if (own?.some((request) => request.state !== 'prompted')) {
    const isWaiting = own.some((request) => request.state === 'waiting')
    return (
      <span className="agent-state" data-state="waiting">
        <Hand aria-hidden />
        <span>{isWaiting ? 'Waiting for your approval' : 'Needs your approval'}</span>
      </span>
    )
  }
  const Icon = ICONS[state]
  return (
    <span className="agent-state" data-state={state}>
      <Icon aria-hidden />
      <span>{state === 'waiting' ? 'Waiting for you' : capitalised(STATE_WORDS[state])}</span>
    </span>
  )
}
