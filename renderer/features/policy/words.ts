import type { Setting } from '#shared/guard/policy-source'
import {
  REPOSITORY_POLICY_NAME,
  type Preset,
  type RiskClass,
  type RiskResponse,
} from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { lastPathPart } from '#shared/util/paths'
import { printable } from '#shared/util/printable'

export const PRESET_MEANINGS: Record<Preset, string> = {
  watch: 'Raises an alert for a risky action, and lets it run.',
  standard: 'Asks before a risky action, and blocks what is never meant, such as wiping a disk.',
  strict: 'Like Standard, but also asks where nothing seems to be at stake.',
}

export const CLASS_MEANINGS: Record<string, string> = {
  local_data_loss: 'Deleting files, wiping disks and discarding work in git',
  remote_data_loss: 'Force pushes, dropped tables, destroyed infrastructure and publishing',
  secret_files: 'Reading keys and credentials, or sending them out',
  untrusted_code: 'Running downloads, reverse shells and tunnels',
  persistence: 'Shell profiles, services, git hooks and switched-off safeguards',
  forbidden_addresses: 'Cloud metadata endpoints, and local files in fetch tools',
  sequences: 'Sending data after injected instructions, or after seeing a credential',
} satisfies Record<RiskClass, string>

export const RESPONSE_MEANINGS: Record<RiskResponse, string> = {
  off: 'ignores the action',
  record: 'keeps it in the history',
  alert: 'lets it run and tells you',
  ask: 'holds it until you answer',
  block: 'refuses it',
}

export const projectName = (folder: string) => printable(lastPathPart(folder), 60)

/** Where a rule's response comes from, as seen from the scope `project`. */
export function sourceLabel({ setBy, setIn, preset }: Setting, project: string | null): string {
  if (setBy === 'repository') return `Tightened by ${REPOSITORY_POLICY_NAME}`
  if (setBy === 'preset' && !preset) return 'No preset yet'
  const what = preset
    ? `${capitalised(preset)} preset`
    : setBy === 'class'
      ? 'Set for its class'
      : 'Set for this rule'
  if ((setIn ?? null) === project) return what
  return `${what}, in ${setIn ? projectName(setIn) : 'all projects'}`
}
