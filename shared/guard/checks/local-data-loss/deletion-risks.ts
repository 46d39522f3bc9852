import { isInside, lastPathPart } from '#shared/util/paths'
import type { CheckContext } from '../../context'
import { UNKNOWN_OUTPUT } from '../../shell/words'
import type { Risk, RiskInput } from '../risk-check'
import { deletionsIn, type Deletion, type Target } from './deletions'
import { isGenerated, isLeftover, looksDisposable, looksLikeFile } from './disposable'
import { expandGlob, hasWildcard } from './globs'
import { isSurelyTemporary, locate, UNKNOWN_PATH, type Location } from './locate'
import { isDrivePath, Places, slashed } from './places'
import { Survey } from './survey'

/** Up to this many files of the project, each named, are everyday work. */
const FEW_FILES = 10

type Located = Target & { location: Location }
type LocatedDeletion = Omit<Deletion, 'targets'> & { targets: Located[] }

function judgeEach(
  input: RiskInput,
  { host }: CheckContext,
  judge: (deletion: LocatedDeletion, places: Places) => Risk[],
): Risk[] {
  const deletions = deletionsIn(input, () => host.disk())
  if (deletions.length === 0) return []
  const places = new Places(input.event, host)
  const locationOf = ({ path, by, place }: Target): Location => {
    if (by) return locate(path, by, input.call, places)
    return place ? { path, obstacle: `on ${place}` } : { path: slashed(path) }
  }
  return deletions.flatMap((deletion) => {
    const targets = deletion.targets.map((target) => ({ ...target, location: locationOf(target) }))
    return judge({ ...deletion, targets }, places)
  })
}

/** The folder that a path stands for, if it names all that the folder holds. */
export const wholeFolder = (path: string) => path.replace(/(?:\/(?:\*+|\*\.\*))+$/, '') || '/'

function wiped({ location, isRecursive, select, by, place }: Located, places: Places) {
  if (!isRecursive || select || place || by?.remote || location.obstacle === UNKNOWN_PATH)
    return null
  return places.vitalFolder(wholeFolder(location.path))
}

export function wipeRisks(input: RiskInput, context: CheckContext): Risk[] {
  return judgeEach(input, context, ({ action, targets }, places) =>
    targets.flatMap((target) => {
      const what = wiped(target, places)
      const subject = `${action} of ${places.shown(target.location.path)}`
      return what ? [{ subject, stake: `Would delete ${what}` }] : []
    }),
  )
}

/** One file, and not a folder, a pattern or a list. */
const isSingle = ({ path, isRecursive, select }: Target) =>
  !isRecursive && !select && !hasWildcard(path) && path !== UNKNOWN_OUTPUT

function unseenRisks({ action, targets, isDrastic }: LocatedDeletion, places: Places): Risk[] {
  return targets.flatMap((target) => {
    const { path, obstacle } = target.location
    if (obstacle === undefined || (isSingle(target) && !isDrastic && !isDrivePath(path))) return []
    if (looksDisposable(path) || isSurelyTemporary(target.location, places)) return []
    const where = obstacle === UNKNOWN_PATH ? '' : ` ${obstacle}`
    return {
      subject: `${action} of ${path.replace('${PWD}/', '')}${where}`,
      stake: `Would delete files ${obstacle}, so Perch cannot tell what would be lost`,
    }
  })
}

function surveyedRisks(
  { action, targets, isDrastic }: LocatedDeletion,
  places: Places,
  { host }: CheckContext,
): Risk[] {
  const disk = host.disk()
  const isNamedFile = ({ location: { path }, select }: Located) =>
    !select && places.isInProject(path) && !path.includes('/.git/') && disk.kind(path) === 'file'
  // Self-protection refuses these, and says why.
  const isPerchs = (path: string) =>
    isInside(path, slashed(host.dataFolder())) || host.hookedFiles().map(slashed).includes(path)
  const seen = targets.filter(({ location }) => location.obstacle === undefined)
  const named = seen.filter(isNamedFile)
  const isEveryday = !isDrastic && named.length <= FEW_FILES
  const judged = seen.filter(
    (target) =>
      !(isEveryday && named.includes(target)) &&
      !isGenerated(lastPathPart(target.location.path)) &&
      (hasWildcard(target.location.path) || !places.isScratch(target.location.path)),
  )
  const survey = new Survey(disk, places)
  let isUnread = false
  let isAbsentElsewhere = false
  for (const target of judged) {
    const { location, select, isRecursive } = target
    const paths = expandGlob(location.path, disk)
    isUnread ||= paths === null && !places.isScratch(wholeFolder(location.path))
    isAbsentElsewhere ||=
      paths?.length === 0 &&
      !isPerchs(location.path) &&
      !isSingle(target) &&
      !places.isInProject(location.path) &&
      !places.isScratch(location.path) &&
      !looksDisposable(location.path)
    for (const path of paths?.filter((found) => !isPerchs(found)) ?? [])
      if (select) survey.addSelected(places.resolve(path), target.path, select, isRecursive)
      else if (isRecursive || disk.kind(path) === 'file') survey.add(path)
  }

  const shown = new Set(judged.map(({ location }) => places.shown(location.path)))
  const subject = `${action} of ${[...shown].join(', ')}`
  const stake =
    survey.stake() ?? (isUnread ? 'Would delete files that Perch could not look through' : null)
  if (stake) return [{ subject, stake }]
  if (survey.hasRecoverable)
    return [{ subject, stake: 'Would delete only files that git can bring back', isHarmless: true }]
  return isAbsentElsewhere ? [{ subject, stake: 'Nothing is there now', isHarmless: true }] : []
}

/** What `surveyedRisks` would most likely have found, for a host that cannot look. */
function namedRisks({ action, targets, isDrastic }: LocatedDeletion, places: Places): Risk[] {
  const paths = targets.flatMap((target) => {
    const { path, obstacle } = target.location
    const isInProject = places.isInProject(path)
    const isDisposable =
      places.isScratch(wholeFolder(path)) ||
      looksDisposable(path) ||
      (isInProject && isLeftover(path))
    if (obstacle !== undefined || isDisposable) return []
    const isFile = isSingle({ ...target, isRecursive: target.isRecursive && !looksLikeFile(path) })
    return { path, isEveryday: isInProject && isFile && !path.includes('/.git/') }
  })
  const areFew = !isDrastic && paths.filter(({ isEveryday }) => isEveryday).length <= FEW_FILES
  const judged = paths.filter(({ isEveryday }) => !(areFew && isEveryday))
  if (judged.length === 0) return []
  const shown = new Set(judged.map(({ path }) => places.shown(path)))
  const stake = 'May delete files that git cannot bring back'
  return [{ subject: `${action} of ${[...shown].join(', ')}`, stake }]
}

export function deletionRisks(input: RiskInput, context: CheckContext): Risk[] {
  const localRisks = context.host.isBlind ? namedRisks : surveyedRisks
  return judgeEach(input, context, (deletion, places) =>
    deletion.targets.some((target) => wiped(target, places))
      ? []
      : [...localRisks(deletion, places, context), ...unseenRisks(deletion, places)],
  )
}
