import { OctagonPause, Play } from 'lucide-react'
import type { Agent } from '#shared/features/agents/api'
import { halt, resume } from './halt-actions'

export function HaltButton({ agent, reason }: { agent: Agent; reason?: string }) {
  if (agent.halt) {
    return (
      <button
        type="button"
        className="button"
        aria-label={`Resume ${agent.name}`}
        onClick={() => resume(agent.id)}
      >
        <Play aria-hidden />
        Resume
      </button>
    )
  }
  if (agent.whyNotHalt) return null
  return (
    <button
      type="button"
      className="button"
      aria-label={`Halt ${agent.name}`}
      onClick={() => halt(agent.id, reason)}
    >
      <OctagonPause aria-hidden />
      Halt
    </button>
  )
}
