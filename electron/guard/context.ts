import type { Libraries } from '#shared/detection/libraries'
import { everyDecoy } from '#shared/detection/tripwires/model'
import { Scanner } from '#shared/detection/tripwires/scanner'
import type { CheckContext } from '#shared/guard/context'
import type { RepositoryPolicy, RiskPolicy } from '#shared/guard/risk-policy'
import type { TrailStep } from '#shared/guard/trail'
import { dataFolder, type Environment } from '../platform/places'
import { ownAddressTest } from '../platform/own-addresses'
import { primitives } from '../platform/decoy-primitives'
import { loadCustomRules } from '../state/custom-rules'
import { fingerprinter, loadLeakSettings } from '../state/leak-files'
import { loadPolicy } from '../state/policy-file'
import { loadRepositoryPolicies } from '../state/repository-policy'
import { loadRiskPolicy } from '../state/risk-policy-file'
import { loadTripwires } from '../state/tripwire-file'
import { createGuardHost } from './host'
import { hostTokenScanner } from '../state/host-token'
import { createMasker } from '../state/masker'
import { hasSessionFile } from '../state/session-files'
import { Trails } from '../state/trails'

/** Reads what the user has set. A file that cannot be read throws, so that the guard fails closed. */
export function loadCheckContext(
  env: Environment,
  agent: string | null,
  libraries: Libraries,
): CheckContext {
  const home = dataFolder(env)
  const tripwires = loadTripwires(home)
  const armed = tripwires.decoys.filter(({ isPaused }) => !isPaused)
  const known = everyDecoy(tripwires)
  const scannerOf = (decoys: typeof known) =>
    new Scanner(tripwires.salt, decoys, env.FULLSEND_CANARY_TOKEN, primitives)
  const scanner = scannerOf(armed)
  const detectors = { libraries, customRules: loadCustomRules(home) }
  const storedId = () => agent && createMasker(home, { tripwires, detectors }, env).id(agent)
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
    scanner,
    hostToken: () => hostTokenScanner(home),
    fullsendAllowlist: env.FULLSEND_TOOL_ALLOWLIST,
    leaks: {
      settings: loadLeakSettings(home),
      detectors,
      fingerprint: fingerprinter(home),
      decoys: known.length === armed.length ? scanner : scannerOf(known),
      isOwnAddress: ownAddressTest(env),
    },
    host: createGuardHost(env, storedId),
    session: {
      trail: () => (trail ??= agent === null ? [] : trailOf(agent)),
      knowsHost: (project, host) => trails.knowsHost(project, host),
    },
  }
}
