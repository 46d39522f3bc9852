import type { Tripwires } from '../detection/tripwires/model'
import type { Scanner } from '../detection/tripwires/scanner'
import type { Disk } from './disk'
import type { Policy } from './policy'
import type { RepositoryPolicy, RiskPolicy } from './risk-policy'
import type { Detectors } from '../detection/detect'
import type { Fingerprint } from '../detection/leaks/record'
import type { LeakSettings } from '../detection/leaks/settings'
import type { Found } from '../detection/model'
import type { SessionMemory } from './trail'

/** The questions about this machine that a decision may need answered. */
export interface GuardHost {
  /** For a past call, whose files are no longer what they were. Names alone then say what is at stake. */
  isBlind?: boolean
  dataFolder(): string
  /** The user's home folder, with links followed. */
  home(): string
  /** An absolute path with `~`, `$HOME` and links resolved. The file need not exist. */
  resolve(from: string, path: string): string
  exists(path: string): boolean
  /** For working out what a destructive call would lose. An ordinary call never asks for it. */
  disk(): Disk
  /** The start of a regular file, or null. */
  readText(path: string): string | null
  /** The settings files that Perch has put its hook in. */
  hookedFiles(): string[]
  isAgentSettings(path: string): boolean
  /** Whether it is, or lies in, an agent's settings, instructions, MCP servers, skills or the like. */
  steersAgents(path: string): boolean
  /** Whether this change to an agent's settings removes, alters or switches off Perch's hook. */
  weakensHook(path: string, before: string, after: string): boolean
  /** Whether, as it is on disk now, this settings file keeps the hook from being called. */
  defeatsHook(path: string): boolean
  /** Calls of this agent that were blocked since it was last resumed. */
  blockedCalls(): number
}

/** All that a decision depends on, besides the event. */
export interface CheckContext {
  policy: Policy
  riskPolicy: RiskPolicy
  /** The policy files from a project's folder up to its repository's root. */
  repositoryPolicies: (project: string | null) => RepositoryPolicy[]
  tripwires: Tripwires
  scanner: Scanner
  /** Finds the token of `perch serve`, while one runs. */
  hostToken?: Scanner
  leaks: {
    settings: LeakSettings
    detectors: Required<Detectors>
    fingerprint: Fingerprint
    /** Also knows paused and revoked decoys. */
    decoys: Scanner
    /** Whether a hit is the address that the user's commits carry. */
    isOwnAddress: (found: Found, cwd: string | null) => boolean
  }
  fullsendAllowlist: string | undefined
  host: GuardHost
  session: SessionMemory
}
