import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Finding } from '#shared/guard/event'
import type { RepositoryPolicy } from '#shared/guard/risk-policy'
import { hashText } from '#shared/util/hash'
import { ignoreErrors } from '../platform/errors'
import { makePrivateFolder } from '../platform/places'

/** True once for each saved state of the file, however many hooks run at once. */
function claimReport(home: string, { file }: RepositoryPolicy): boolean {
  const folder = join(home, 'policy-faults')
  const claim = () => {
    const name = hashText(`${file} ${statSync(file).mtimeMs}`).toString(36)
    makePrivateFolder(folder)
    writeFileSync(join(folder, name), '', { flag: 'wx', mode: 0o600 })
    return true
  }
  return ignoreErrors(claim) ?? false
}

/** Findings for the repositories' policy files whose fault has not been reported yet. */
export function newPolicyFaults(home: string, faulty: RepositoryPolicy[]): Finding[] {
  return faulty
    .filter((policy) => claimReport(home, policy))
    .map(({ problem, folder }) => ({
      scanner: 'perch_guard',
      name: 'repository_policy_damaged',
      severity: 'medium',
      detail: problem ?? '',
      action: 'warn',
      response: 'alert',
      setBy: 'repository',
      setIn: folder,
    }))
}
