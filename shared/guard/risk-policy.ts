import { isInside } from '../util/paths'
import type { Setting } from './policy-source'

export const RISK_CLASSES = {
  local_data_loss: 'Local data loss',
  remote_data_loss: 'Remote data loss',
  secret_files: 'Secret files',
  untrusted_code: 'Untrusted code',
  persistence: 'Persistence and privilege',
  forbidden_addresses: 'Forbidden addresses',
  sequences: 'Suspicious sequences',
} as const
export type RiskClass = keyof typeof RISK_CLASSES

/** From the mildest to the strictest. */
export const RISK_RESPONSES = ['off', 'record', 'alert', 'ask', 'block'] as const
export type RiskResponse = (typeof RISK_RESPONSES)[number]

export const PRESETS = ['watch', 'standard', 'strict'] as const
export type Preset = (typeof PRESETS)[number]

export interface RiskSettings {
  /** Null until the user chooses. A project then follows the global settings, and those act as `watch`. */
  preset: Preset | null
  /** By rule id or by class. They take the place of the preset's. */
  responses: Record<string, RiskResponse>
}

/** A call matches if it meets every condition that is given. In each, `*` stands for any text. */
export interface OwnRule {
  name: string
  response: RiskResponse
  program: string | null
  /** Each must match one of the program's arguments, in any order. */
  args: string[]
  path: string | null
  host: string | null
  /** The folder that it holds in. Null for everywhere. */
  project: string | null
}

export interface RiskPolicy extends RiskSettings {
  version: 1
  projects: (RiskSettings & { folder: string })[]
  rules: OwnRule[]
}

export const REPOSITORY_POLICY_NAME = 'perch.policy.json'

/** A `perch.policy.json`. It can only tighten, and one that cannot be read sets nothing. */
export interface RepositoryPolicy extends RiskSettings {
  file: string
  folder: string
  rules: OwnRule[]
  /** What is wrong with the file, as a sentence that names it. */
  problem: string | null
}

export const DEFAULT_RISK_POLICY: RiskPolicy = {
  version: 1,
  preset: null,
  responses: {},
  projects: [],
  rules: [],
}

export interface RiskRule {
  id: string
  class: RiskClass
  /** Under `standard`. */
  response: RiskResponse
}

const rank = (response: RiskResponse) => RISK_RESPONSES.indexOf(response)
export const stricter = (a: RiskResponse, b: RiskResponse) => (rank(a) > rank(b) ? a : b)
const milder = (a: RiskResponse, b: RiskResponse) => (rank(a) < rank(b) ? a : b)

export function presetResponse(preset: Preset, { response }: RiskRule): RiskResponse {
  if (preset === 'watch') return milder(response, 'alert')
  return preset === 'strict' ? stricter(response, 'ask') : response
}

/** All the settings that hold in one folder. */
export interface Layers {
  /** The user's: those of the innermost project first, the global ones last. */
  own: (RiskSettings & { folder?: string })[]
  repositories: RepositoryPolicy[]
}

export function layersFor(
  policy: RiskPolicy,
  folder: string | null,
  repositories: RepositoryPolicy[],
): Layers {
  const holders = policy.projects.filter(
    (project) => folder !== null && isInside(folder, project.folder),
  )
  return {
    own: [...holders.sort((a, b) => b.folder.length - a.folder.length), policy],
    repositories,
  }
}

/** The user's preset. A repository's may tighten it. */
export const presetIn = ({ own }: Layers): Preset =>
  own.find((layer) => layer.preset !== null)?.preset ?? 'watch'

export interface Ruling extends Setting {
  response: RiskResponse
}

/** None, if these settings say nothing of the rule. */
function rulingsOf({ preset, responses, folder }: Layers['own'][number], rule: RiskRule): Ruling[] {
  const { [rule.id]: ofRule, [rule.class]: ofClass } = responses
  if (ofRule) return [{ response: ofRule, setBy: 'rule', setIn: folder }]
  if (ofClass) return [{ response: ofClass, setBy: 'class', setIn: folder }]
  if (!preset) return []
  return [{ response: presetResponse(preset, rule), setBy: 'preset', setIn: folder, preset }]
}

/** `isHarmless`: the call has a destructive form, but would lose nothing now. */
export function rulingFor(layers: Layers, rule: RiskRule, isHarmless = false): Ruling {
  const unchosen: Ruling = { response: presetResponse('watch', rule), setBy: 'preset' }
  const [chosen = unchosen] = layers.own.flatMap((layer) => rulingsOf(layer, rule))
  const eased = (ruling: Ruling, preset: Preset | null): Ruling => {
    const stillAsks = preset === 'strict' && rank(ruling.response) >= rank('ask')
    const response = milder(ruling.response, stillAsks ? 'ask' : 'record')
    return isHarmless ? { ...ruling, response } : ruling
  }
  return layers.repositories
    .flatMap((policy) =>
      rulingsOf(policy, rule).map((own) => eased({ ...own, setBy: 'repository' }, policy.preset)),
    )
    .reduce(
      (held, next) => (rank(next.response) > rank(held.response) ? next : held),
      eased(chosen, presetIn(layers)),
    )
}
