import type { StepFilter, StepSpot } from '#shared/features/sessions/api'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import type { Spot } from '../../ui/navigation'

function toStepSpot(spot: Spot): StepSpot {
  if ('step' in spot) return { key: spot.step }
  return 'call' in spot ? { callId: spot.call } : { eventId: spot.event }
}

async function load(agent: string, filter: StepFilter, spot: Spot | null) {
  const listing = { agent, filter, isNested: true }
  const found = spot && (await call('sessions.locate', { ...listing, spot: toStepSpot(spot) }))
  if (!found) return { spot, open: null }
  const { key, position } = found
  const { steps } = await call('sessions.steps', { ...listing, offset: position, limit: 1 })
  // A live subagent's steps can move it between the two calls. The next change finds it again.
  return { spot, open: { key, position, step: steps.find((step) => step.key === key) } }
}

/** The step that the address names, and its position in the list. */
export function useOpenStep(agent: string, filter: StepFilter, spot: Spot | null) {
  const { data } = useCustomQuery(
    ['open step', agent, filter, spot],
    () => load(agent, filter, spot),
    { pauseMs: 1000 },
  )
  return {
    open: spot && data?.open,
    isMissing: spot !== null && JSON.stringify(data?.spot) === JSON.stringify(spot) && !data?.open,
  }
}

export type OpenStep = NonNullable<ReturnType<typeof useOpenStep>['open']>
