import { AGENT_NAMES } from '#shared/agents/kinds'
import type { Protection } from '#shared/features/protection/api'
import { messageOf, UserError } from '#shared/util/errors'
import { listInWords } from '#shared/util/lists'
import { call, changes } from '../../api/client'
import { attempt, toast } from '../../ui/Toast'

/** One agent's fault does not keep the others from their turn. */
async function protect(checks: Protection[]): Promise<void> {
  const faults: string[] = []
  for (const { tool } of checks)
    await call('protection.install', { target: { tool, project: null }, isDryRun: false }).catch(
      (error: unknown) => faults.push(messageOf(error)),
    )
  changes.emit()
  if (faults.length > 0) throw new UserError(faults.join(' '))
  toast({ text: 'Installed. Restart the agents that are running.' })
}

export function ProtectAll({ checks }: { checks: Protection[] }) {
  const open = checks.filter(({ isFound, state }) => isFound && state === 'not-installed')
  if (open.length === 0) return null
  const names = listInWords(
    open.map(({ tool }) => AGENT_NAMES[tool]),
    'and',
  )
  return (
    <li className="card-row">
      <span className="card-text">
        Found on this machine and not guarded: {names}
        <span className="small faint">
          Perch adds its hook to their settings, and keeps a backup of each file.
        </span>
      </span>
      <button
        type="button"
        className="button primary"
        onClick={() => attempt('protect every agent', () => protect(open))}
      >
        Protect {open.length > 1 ? `all ${open.length}` : 'it'}
      </button>
    </li>
  )
}
