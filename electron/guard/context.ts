import { Decodings } from '#shared/detection/encodings/decodings'
import type { Libraries } from '#shared/detection/libraries'
import type { CheckContext } from '#shared/guard/context'
import type { RepositoryPolicy, RiskPolicy } from '#shared/guard/risk-policy'
import type { TrailStep } from '#shared/guard/trail'
import { dataFolder, type Environment } from '../platform/places'
import { ownAddressTest } from '../platform/own-addresses'
import { loadCustomRules } from '../state/custom-rules'
import { fingerprinter, loadLeakSettings } from '../state/leak-files'
import { loadPolicy } from '../state/policy-file'
import { loadRepositoryPolicies } from '../state/repository-policy'
import { loadRiskPolicy } from '../state/risk-policy-file'
import { createGuardHost } from './host'
import { createMasker } from '../state/masker'
import { hasSessionFile } from '../state/session-files'
import { Trails } from '../state/trails'
import { loadDecoys } from './decoys'

/** Reads what the user has set. A file that cannot be read throws, so that the guard fails closed. */
export function loadCheckContext(
  env: Environment,
  agent: string | null,
  libraries: Libraries,
): CheckContext {
  const home = dataFolder(env)
  const { tripwires, armed, known, hostToken } = loadDecoys(home, env.FULLSEND_CANARY_TOKEN)
  const detectors = { libraries, customRules: loadCustomRules(home), decodings: new Decodings() }
  const storedId = () =>
    agent && createMasker(home, { tripwires, detectors, scanner: known }, env).id(agent)
  const trails = new Trails(home)
  let trail: TrailStep[] | undefined
  // Masking an id takes time on every call, and a session with a file under its own id needs none.
  const trailOf = (id: string) => trails.of(hasSessionFile(home, id) ? id : storedId()!)
  let riskPolicy: RiskPolicy | undefined
  const repositories = new Map<string, RepositoryPolicy[]>()
  return {
    policy: loadPolicy(home),
    // Only a tool call needs these two, so other events never read their files.
    get riskPolicy() {
      return (riskPolicy ??= loadRiskPolicy(home))
    },
    repositoryPolicies(project) {
      if (project === null) return []
      if (!repositories.has(project)) repositories.set(project, loadRepositoryPolicies(project))
      return repositories.get(project)!
    },
    tripwires,
    scanner: armed,
    hostToken,
    fullsendAllowlist: env.FULLSEND_TOOL_ALLOWLIST,
    leaks: {
      settings: loadLeakSettings(home),
      detectors,
      fingerprint: fingerprinter(home),
      decoys: known,
      isOwnAddress: ownAddressTest(env),
    },
    host: createGuardHost(env, storedId),
    session: {
      trail: () => (trail ??= agent === null ? [] : trailOf(agent)),
      knowsHost: (project, host) => trails.knowsHost(project, host),
    },
  }
}
