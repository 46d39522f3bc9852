import './setup.css'
import { Check } from 'lucide-react'
import { useState } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { SETUP_STEPS, setupProgress, type SetupStep } from '#shared/features/setup/steps'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { ErrorMessage } from '../../ui/Placeholder'
import { STEP_ACTIONS } from './actions'

const useSkipped = create<Partial<Record<SetupStep, boolean>>>()(
  persist(() => ({}), { name: 'skipped-steps' }),
)

function Step({
  step: { id, title, why },
  number,
  isDone,
}: {
  step: (typeof SETUP_STEPS)[number]
  number: number
  isDone: boolean
}) {
  const isSkipped = useSkipped((skipped) => skipped[id] === true) && !isDone
  // A step that is finished here stays open, so that nothing moves under the pointer.
  const [isOpen, setOpen] = useState(!isDone && !isSkipped)
  const Actions = STEP_ACTIONS[id]
  function toggle(): void {
    if (!isDone) useSkipped.setState({ [id]: isOpen })
    setOpen(!isOpen)
  }
  const verb = !isOpen ? 'Show' : isDone ? 'Hide' : 'Skip'
  return (
    <li className="setup-step">
      <span className="setup-number" data-is-done={isDone} aria-hidden>
        {isDone ? <Check /> : number}
      </span>
      <div>
        <div className="row">
          <h3>{title}</h3>
          <span className="small faint">{isDone ? 'Done' : isSkipped && 'Skipped'}</span>
          <button
            type="button"
            className="link small push-right"
            aria-label={`${verb}: ${title}`}
            aria-expanded={isOpen}
            onClick={toggle}
          >
            {verb}
          </button>
        </div>
        {isOpen && (
          <>
            <p>{why}</p>
            <Actions isDone={isDone} />
          </>
        )}
      </div>
    </li>
  )
}

export function SetupSteps() {
  const { data: progress, error } = useCustomQuery(['setup'], () => setupProgress(call), {
    pauseMs: 500,
  })
  if (!progress && !error) return null
  return (
    <>
      {error && <ErrorMessage>{error}</ErrorMessage>}
      <ol className="setup-steps" aria-label="Set-up steps">
        {SETUP_STEPS.map((step, at) => (
          <Step key={step.id} step={step} number={at + 1} isDone={progress?.[step.id] ?? false} />
        ))}
      </ol>
    </>
  )
}
