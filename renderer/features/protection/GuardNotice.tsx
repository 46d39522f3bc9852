import { ShieldOff } from 'lucide-react'
import { useApiQuery } from '../../api/query'
import { showSettings } from '../../ui/navigation'

/** A decoy or a policy with no guard to act on it would be a false comfort. */
export function GuardNotice({ consequence }: { consequence: string }) {
  const { data: checks = [] } = useApiQuery('protection.check', {}, { pauseMs: 1000 })
  if (
    checks.length === 0 ||
    checks.some(({ state }) => state === 'protected' || state === 'unconfirmed')
  )
    return null
  return (
    <div className="banner" data-severity="high">
      <ShieldOff aria-hidden />
      <p>No agent has a working guard, so {consequence}.</p>
      <button type="button" className="link" onClick={() => showSettings('guard')}>
        Set it up
      </button>
    </div>
  )
}
