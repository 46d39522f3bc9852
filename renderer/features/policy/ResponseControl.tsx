import { useRef, useState } from 'react'
import { RISK_RESPONSES, stricter, type RiskResponse } from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { call } from '../../api/client'
import { attempt } from '../../ui/Toast'
import { save } from './save'

interface Props {
  /** A class or a rule. */
  target: { id: string; title: string; chosen: RiskResponse | null }
  project: string | null
  /** Null for a class whose rules differ. */
  response: RiskResponse | null
  /** The mildest response that can take effect. */
  floor?: RiskResponse
  note: string
}

export function ResponseControl({ target, project, response, floor = 'off', note }: Props) {
  const select = useRef<HTMLSelectElement>(null)
  // Shown while it is saved, so that the next arrow key moves on from it.
  const [pending, setPending] = useState<{ response: RiskResponse | null }>()

  function set(wanted: RiskResponse | null): void {
    const change = { response: wanted }
    setPending(change)
    attempt('change the response', () =>
      save(() => call('policy.setResponse', { name: target.id, project, ...change })).finally(() =>
        setPending((latest) => (latest === change ? undefined : latest)),
      ),
    )
  }

  function reset(): void {
    select.current?.focus()
    set(null)
  }

  const shown = pending?.response ?? response
  return (
    <div className="response-control">
      <select
        ref={select}
        className="input response-select"
        aria-label={`Response to ${target.title}`}
        value={shown ?? ''}
        onChange={(event) => set(RISK_RESPONSES.find((one) => one === event.target.value) ?? null)}
      >
        {RISK_RESPONSES.map((one) => (
          <option key={one} value={one} disabled={stricter(one, floor) !== one}>
            {capitalised(one)}
          </option>
        ))}
        {/* Last, so that an arrow key leads to the strictest response and not to Off. */}
        {shown === null && (
          <option value="" disabled>
            Mixed
          </option>
        )}
      </select>
      <span className="response-source">
        {note}{' '}
        {target.chosen && (
          <button
            type="button"
            className="link"
            aria-label={`Reset ${target.title}`}
            onClick={reset}
          >
            Reset
          </button>
        )}
      </span>
    </div>
  )
}
