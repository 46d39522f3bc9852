import type { Agent } from '#shared/api/agents'
import { Prose } from '../common/Prose'

export function CannotHalt({ agent }: { agent: Agent }) {
  return (
    agent.whyNotHalt && (
      <p className="small faint">
        <Prose text={agent.whyNotHalt} />
      </p>
    )
  )
}
