import { join } from 'node:path'
import {
  DEFAULT_REVIEW_OPTIONS,
  reviewSettings,
  type ReviewSettings,
} from '#shared/features/review/api'
import { UserError } from '#shared/util/errors'
import { isInside } from '#shared/util/paths'
import { realPath } from '#electron/platform/real-path'
import { StateFile } from '#electron/platform/state-file'

export const REVIEW_OFF: ReviewSettings = {
  version: 1,
  onSince: null,
  options: DEFAULT_REVIEW_OPTIONS,
  roles: [],
}

export const reviewFile = (folder: string) =>
  new StateFile(join(folder, 'review.json'), reviewSettings, REVIEW_OFF)

/** The only way to a judge, so that nothing is sent without consent. */
export function agreedSettings(folder: string): ReviewSettings {
  const settings = reviewFile(folder).read()
  if (settings.onSince !== null) return settings
  throw new UserError(
    'Transcript review is off, so nothing was sent. `perch review enable` says what it sends and turns it on.',
  )
}

/** The role of the innermost folder that has one. */
export function roleIn({ roles }: ReviewSettings, project: string | null) {
  if (project === null) return undefined
  const real = realPath(project)
  return roles
    .filter(({ folder }) => isInside(real, folder))
    .sort((a, b) => b.folder.length - a.folder.length)
    .at(0)
}
