import { statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { isSettable } from '#shared/guard/catalogue'
import { readRepositoryPolicy } from '#shared/guard/read-risk-policy'
import { REPOSITORY_POLICY_NAME, type RepositoryPolicy } from '#shared/guard/risk-policy'
import { describeFileError, UserError } from '#shared/util/errors'
import { ignoreErrors } from '../platform/errors'
import { realPath } from '../platform/real-path'
import { readRegularFile } from '../platform/regular-file'
import { decodeStrictly } from '../platform/text-decoding'

const MAX_KILOBYTES = 64

const holds = (folder: string, name: string) =>
  ignoreErrors(() => statSync(join(folder, name), { throwIfNoEntry: false })) !== undefined

/** Outside a repository, only the folder itself: what lies above it may be anyone's. */
function foldersUpToRoot(start: string): string[] {
  const folders = [start]
  for (let folder = start; !holds(folder, '.git'); folders.push((folder = dirname(folder))))
    if (dirname(folder) === folder) return [start]
  return folders
}

function load(folder: string): RepositoryPolicy {
  const file = join(folder, REPOSITORY_POLICY_NAME)
  try {
    if (statSync(file).size > MAX_KILOBYTES * 1024)
      throw new UserError(`it is larger than ${MAX_KILOBYTES} KB`)
    const policy = readRepositoryPolicy(JSON.parse(decodeStrictly(readRegularFile(file))))
    // It may be a rule of a newer Perch, so the rest of the file still holds.
    const unknown = Object.keys(policy.responses).findIndex((name) => !isSettable(name))
    const problem =
      unknown === -1
        ? null
        : `Entry ${unknown + 1} of the responses in ${file} names no rule or class, and is ignored.`
    return { file, folder, ...policy, problem }
  } catch (error) {
    const cause = error instanceof SyntaxError ? 'not valid JSON' : describeFileError(error)
    const problem = `${file} cannot be read (${cause}), so it is ignored.`
    return { file, folder, preset: null, responses: {}, rules: [], problem }
  }
}

/** Never throws: anyone may have written these files, and they must lock nobody out. */
export function loadRepositoryPolicies(project: string): RepositoryPolicy[] {
  const start = ignoreErrors(() => realPath(resolve('/', project), new Map())) ?? project
  return foldersUpToRoot(start)
    .filter((folder) => holds(folder, REPOSITORY_POLICY_NAME))
    .map(load)
}
