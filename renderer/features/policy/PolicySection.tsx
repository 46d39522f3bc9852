import { showScreen } from '../../ui/navigation'

/** For those who look for the policy in Settings. */
export function PolicySection() {
  return (
    <section aria-labelledby="policy-title">
      <h2 id="policy-title">Policy</h2>
      <p>
        Presets, rules for risky actions, the tool allowlist and automatic halts are on{' '}
        <button type="button" className="link" onClick={() => showScreen('policy')}>
          the Policy screen
        </button>
        .
      </p>
    </section>
  )
}
