import { createHmac } from 'node:crypto'
import {
  lstatSync,
  mkdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import type { DecoyStatus } from '#shared/features/tripwires/api'
import { codeOf, describeFileError, UserError } from '#shared/util/errors'
import { isInside } from '#shared/util/paths'
import { AWS_HEADING, type Minted } from '#shared/features/tripwires/mint'
import type { Planting } from '#shared/detection/tripwires/model'
import { ignoreErrors } from '#electron/platform/errors'
import { readStart } from '#electron/platform/read-start'
import { writeAtomically } from '#electron/platform/atomic-write'

const digestOf = (salt: string, content: string | Buffer) =>
  createHmac('sha256', salt).update(content).digest('hex')

/** Writes a new file, or one of a likely name in a folder. It never replaces anything. */
export function plant(
  wanted: string,
  { fileName, content, watched }: Minted,
  salt: string,
): Planting {
  const path = ignoreErrors(() => statSync(wanted).isDirectory()) ? join(wanted, fileName) : wanted
  try {
    const madeFolder = mkdirSync(dirname(path), { recursive: true }) ?? null
    writeFileSync(path, content, { flag: 'wx', mode: 0o600 })
    const valueLines = content
      .split('\n')
      .filter((line) => watched.some((value) => line.includes(value)))
    return {
      path,
      written: {
        digest: digestOf(salt, content),
        lineDigests: valueLines.map((line) => digestOf(salt, line)),
        madeFolder,
      },
    }
  } catch (error) {
    const cause =
      codeOf(error) === 'EEXIST'
        ? 'it exists, and planting never overwrites a file'
        : describeFileError(error)
    throw new UserError(`Cannot plant in ${path}: ${cause}. Nothing was created.`)
  }
}

export function plantedState({ path, written }: Planting, salt: string): DecoyStatus['file'] {
  const content = readStart(path)
  if (content === null) return 'missing'
  return !written || digestOf(salt, content) === written.digest ? 'present' : 'changed'
}

/** An AWS decoy's heading stays only while a setting of the user's is under it. */
function withoutEmptyHeading(lines: string[]): string[] {
  const at = lines.findIndex((line) => line.trim() === AWS_HEADING)
  const next = lines.slice(at + 1).find((line) => !/^\s*(?:[#;]|$)/.test(line))
  return at === -1 || (next && !next.trimStart().startsWith('[')) ? lines : lines.toSpliced(at, 1)
}

/** Removes only what Perch wrote, and says what became of the file. */
export function unplant({ path, written }: Planting, salt: string): string {
  const stats = ignoreErrors(() => lstatSync(path))
  if (!stats) return `${path} was gone already.`
  if (!written || !stats.isFile()) return `${path} was not written by Perch, and is left as it is.`

  const content = readFileSync(path)
  if (digestOf(salt, content) === written.digest) {
    rmSync(path)
    for (
      let folder = dirname(path);
      written.madeFolder && isInside(folder, written.madeFolder);
      folder = dirname(folder)
    )
      ignoreErrors(() => rmdirSync(folder))
    return `Removed ${path}.`
  }
  // Latin-1 keeps every byte of the other lines as it is.
  const lines = content.toString('latin1').split(/(?<=\n)/)
  const kept = lines.filter(
    (line) =>
      !written.lineDigests.includes(
        digestOf(salt, Buffer.from(line.replace(/\r?\n$/, ''), 'latin1')),
      ),
  )
  if (kept.length === lines.length)
    return `${path} was changed since it was planted, and is left as it is.`
  writeAtomically(path, Buffer.from(withoutEmptyHeading(kept).join(''), 'latin1'))
  return `${path} was changed since it was planted, so only Perch’s lines were taken out.`
}
