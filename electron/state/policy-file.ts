import { join } from 'node:path'
import { DEFAULT_POLICY, readPolicy, type Policy } from '#shared/guard/policy'
import { codeOf, describeFileError, UserError } from '#shared/util/errors'
import { isMissing, readRegularFile } from '../platform/regular-file'
import { decodeStrictly } from '../platform/text-decoding'

export const policyPath = (home: string) => join(home, 'policy.json')

export const jsonIn = (bytes: Buffer): unknown => JSON.parse(decodeStrictly(bytes))

/** A missing file gives `absent`. The error never quotes the content, which the model would see. */
export function loadFile<Content>(
  path: string,
  read: (bytes: Buffer) => Content,
  absent: Content,
): Content {
  if (isMissing(path)) return absent
  try {
    return read(readRegularFile(path))
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return absent
    const cause = error instanceof SyntaxError ? 'not valid JSON' : describeFileError(error)
    throw new UserError(`cannot read ${path} (${cause})`)
  }
}

export const loadChecked = <Content>(
  path: string,
  check: (value: unknown) => Content,
  absent: Content,
): Content => loadFile(path, (bytes) => check(jsonIn(bytes)), absent)

export function loadPolicy(home: string): Policy {
  return loadChecked(policyPath(home), readPolicy, DEFAULT_POLICY)
}
