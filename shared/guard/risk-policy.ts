import { isInside } from '../util/paths'
import { isRecord } from '../util/records'

export const RISK_CLASSES = {
  local_data_loss: 'Local data loss',
  remote_data_loss: 'Remote data loss',
  secret_files: 'Secret files',
  untrusted_code: 'Untrusted code',
  persistence: 'Persistence and privilege',
  forbidden_addresses: 'Forbidden addresses',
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

export interface RiskPolicy extends RiskSettings {
  version: 1
  projects: (RiskSettings & { folder: string })[]
}

export const DEFAULT_RISK_POLICY: RiskPolicy = {
  version: 1,
  preset: null,
  responses: {},
  projects: [],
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

/** The settings that hold in `folder`: those of the innermost project first, the global ones last. */
export function settingsFor(policy: RiskPolicy, folder: string | null): RiskSettings[] {
  const holders = policy.projects.filter(
    (project) => folder !== null && isInside(folder, project.folder),
  )
  return [...holders.sort((a, b) => b.folder.length - a.folder.length), policy]
}

/** `isHarmless`: the call has a destructive form, but would lose nothing now. */
export function responseFor(
  layers: RiskSettings[],
  rule: RiskRule,
  isHarmless = false,
): RiskResponse {
  const preset = layers.find((layer) => layer.preset !== null)?.preset ?? 'watch'
  const chosen = layers
    .map(
      ({ preset: own, responses }) =>
        responses[rule.id] ?? responses[rule.class] ?? (own && presetResponse(own, rule)),
    )
    .find(Boolean)
  const response = chosen ?? presetResponse(preset, rule)
  if (!isHarmless) return response
  return milder(response, preset === 'strict' && rank(response) >= rank('ask') ? 'ask' : 'record')
}

function readSettings(value: Record<string, unknown>, where: string): RiskSettings {
  const { preset: given = null, responses = {} } = value
  const preset = given === null ? null : PRESETS.find((name) => name === given)
  if (preset === undefined) throw new Error(`${where}preset must be one of ${PRESETS.join(', ')}`)
  if (!isRecord(responses)) throw new Error(`${where}responses must be an object`)
  const entries = Object.entries(responses).map(([name, wanted]) => {
    const response = RISK_RESPONSES.find((known) => known === wanted)
    if (!response)
      throw new Error(`each of ${where}responses must be one of ${RISK_RESPONSES.join(', ')}`)
    return [name, response] as const
  })
  return { preset, responses: Object.fromEntries(entries) }
}

/** Checked by hand because the guard reads it on every event, and a schema library is slow to load. */
export function readRiskPolicy(value: unknown): RiskPolicy {
  if (!isRecord(value) || value.version !== 1) throw new Error('it is not a version 1 policy')
  const { projects = [] } = value
  if (!Array.isArray(projects)) throw new Error('projects must be a list')
  return {
    version: 1,
    ...readSettings(value, ''),
    projects: projects.map((project: unknown, at) => {
      if (!isRecord(project) || typeof project.folder !== 'string')
        throw new Error(`projects[${at}] needs a folder`)
      return { folder: project.folder, ...readSettings(project, `projects[${at}].`) }
    }),
  }
}
