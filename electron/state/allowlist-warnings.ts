import { statSync } from 'node:fs'
import { entryWarnings } from '#shared/guard/allowlist'
import type { Policy } from '#shared/guard/policy'
import { ignoreErrors } from '../platform/errors'

/** What in the lists has no effect. A null folder is the global list. */
export function allowlistWarnings({ allowlist, projects }: Policy) {
  return [{ ...allowlist, folder: null }, ...projects].flatMap(({ folder, tools }) => {
    const isMissing = folder !== null && !ignoreErrors(() => statSync(folder).isDirectory())
    const ofFolder = isMissing
      ? [`${folder} is not a folder, so its list applies to no agent.`]
      : []
    return [...ofFolder, ...entryWarnings(tools)].map((text) => ({ folder, text }))
  })
}
