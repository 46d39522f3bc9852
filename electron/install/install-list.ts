import { UserError } from '#shared/util/errors'
import { fieldAt } from '#shared/util/records'
import type { Environment } from '../platform/places'
import { recordedInstalls } from './installer'
import { installsPath } from './settings-places'
import { loadChecked } from '../state/policy-file'

/** Throws if the list is damaged, which `recordedInstalls` takes for an empty one. */
export function checkInstallList(env: Environment): void {
  const check = (content: unknown) => {
    const listed = fieldAt(content, 'installs')
    if (!Array.isArray(listed) || listed.length !== recordedInstalls(env).length)
      throw new UserError('not a list of installs')
  }
  loadChecked(installsPath(env), check, undefined)
}
