import type { Agent } from '#shared/features/agents/api'
import { Prose } from '../../ui/Prose'

export function CannotHalt({ agent }: { agent: Agent }) {
  return (
    agent.whyNotHalt && (
      <p className="small faint">
        <Prose text={agent.whyNotHalt} />
      </p>
    )
  )
}
