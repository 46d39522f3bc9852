import type { CallStep } from '#shared/features/sessions/api'
import { outcomeOfCall } from '#shared/features/sessions/words'
import { Facts } from '../../ui/Facts'

const listed = (names: string[]) => names.join(', ') || null

export function CallFacts({ call }: { call: CallStep }) {
  const { toolName, hosts, reads, writes, subagent, subagentType } = call
  return (
    <Facts
      facts={[
        ['Tool', toolName, true],
        ['Outcome', outcomeOfCall(call)],
        ['Hosts', listed(hosts), true],
        ['Reads', listed(reads), true],
        ['Changes', listed(writes), true],
        ['Subagent', subagent && (subagentType ?? subagent)],
      ]}
    />
  )
}
