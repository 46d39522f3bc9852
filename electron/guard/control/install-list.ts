import { UserError } from '#shared/text/errors'
import { fieldAt } from '#shared/text/records'
import type { Environment } from '../../system/places'
import { recordedInstalls } from '../install/installer'
import { installsPath } from '../install/settings-places'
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
