import { isRecord } from '../util/records'

export const LIST_MODES = ['off', 'watch', 'enforce'] as const
export type ListMode = (typeof LIST_MODES)[number]

export interface Allowlist {
  mode: ListMode
  /** Tool names, in which `*` stands for any text. */
  tools: string[]
}

export interface Policy {
  version: 1
  allowlist: Allowlist
  /** Each replaces the global list inside its folder. */
  projects: (Allowlist & { folder: string })[]
  haltOnCanary: boolean
  /** 0 for never. */
  haltAfterBlocked: number
}

export const DEFAULT_POLICY: Policy = {
  version: 1,
  allowlist: { mode: 'off', tools: [] },
  projects: [],
  haltOnCanary: true,
  haltAfterBlocked: 0,
}

function readAllowlist(value: unknown, where: string): Allowlist {
  const { mode: given, tools } = isRecord(value) ? value : {}
  const mode = LIST_MODES.find((name) => name === given)
  if (!mode) throw new Error(`${where}.mode must be one of ${LIST_MODES.join(', ')}`)
  if (!Array.isArray(tools) || !tools.every((tool) => typeof tool === 'string')) {
    throw new Error(`${where}.tools must be a list of names`)
  }
  return { mode, tools }
}

/** Checked by hand because the guard reads it on every event, and a schema library is slow to load. */
export function readPolicy(value: unknown): Policy {
  if (!isRecord(value) || value.version !== 1) throw new Error('it is not a version 1 policy')
  // A misspelt key would otherwise leave a list switched off without a word.
  if (Object.keys(value).some((key) => !(key in DEFAULT_POLICY))) {
    throw new Error(`its only keys can be ${Object.keys(DEFAULT_POLICY).join(', ')}`)
  }
  const { allowlist, projects, haltOnCanary, haltAfterBlocked }: Record<string, unknown> = {
    ...DEFAULT_POLICY,
    ...value,
  }
  if (!Array.isArray(projects)) throw new Error('projects must be a list')
  if (typeof haltOnCanary !== 'boolean') throw new Error('haltOnCanary must be true or false')
  if (
    typeof haltAfterBlocked !== 'number' ||
    !Number.isInteger(haltAfterBlocked) ||
    haltAfterBlocked < 0
  ) {
    throw new Error('haltAfterBlocked must be a whole number')
  }
  return {
    version: 1,
    allowlist: readAllowlist(allowlist, 'allowlist'),
    projects: projects.map((project: unknown, at) => {
      if (!isRecord(project) || typeof project.folder !== 'string')
        throw new Error(`projects[${at}] needs a folder`)
      return { folder: project.folder, ...readAllowlist(project, `projects[${at}]`) }
    }),
    haltOnCanary,
    haltAfterBlocked,
  }
}
