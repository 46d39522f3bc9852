import { ShieldAlert, ShieldCheck, ShieldEllipsis, ShieldOff } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Protection } from '#shared/features/protection/api'
import { AGENT_NAMES } from '#shared/agents/kinds'
import { useApiQuery } from '../../api/query'
import { StatusItem } from '../../ui/StatusItem'

/** Worst first, so that one broken hook is never hidden behind a working one. */
const SUMMARIES = [
  { state: 'broken', icon: ShieldAlert, title: 'Not protected', severity: 'critical' },
  { state: 'protected', icon: ShieldCheck, title: 'Protected' },
  { state: 'unconfirmed', icon: ShieldEllipsis, title: 'Guard not yet confirmed' },
] as const

const agentNames = (checks: Protection[]) => checks.map(({ tool }) => AGENT_NAMES[tool]).join(', ')

/** `caveat` is shown under a guard that works. */
export function GuardStatus({ caveat }: { caveat: ReactNode }) {
  const { data: checks } = useApiQuery('protection.check', {}, { pauseMs: 1000 })
  if (!checks?.length) return null
  const summary = SUMMARIES.find(({ state }) => checks.some((check) => check.state === state))
  if (!summary)
    return (
      <StatusItem
        section="guard"
        icon={ShieldOff}
        title="No guard installed"
        note="Nothing is blocked"
      />
    )
  return (
    <>
      <StatusItem
        {...summary}
        {...(summary.state === 'unconfirmed' &&
          checks.every(({ lastCalledAt }) => lastCalledAt === null) && {
            title: 'Guard not yet called',
          })}
        section="guard"
        note={agentNames(checks.filter(({ state }) => state === summary.state))}
      />
      {summary.state !== 'broken' && caveat}
    </>
  )
}
