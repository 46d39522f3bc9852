import { CirclePause, Crosshair, Siren } from 'lucide-react'
import type { TripwireStatus } from '#shared/features/tripwires/api'

const STATES = {
  armed: { icon: Crosshair, label: 'Armed' },
  tripped: { icon: Siren, label: 'Tripped' },
  paused: { icon: CirclePause, label: 'Paused' },
}

export function TripwireState({ tripwire: { state, kind } }: { tripwire: TripwireStatus }) {
  const { icon: Icon, label } = STATES[state]
  return (
    <span
      className="source-state"
      data-state={state}
      data-severity={state !== 'tripped' ? undefined : kind === 'file' ? 'high' : 'critical'}
    >
      <Icon aria-hidden />
      {label}
    </span>
  )
}
