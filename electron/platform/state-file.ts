import { dirname } from 'node:path'
import type { z } from 'zod'
import { codeOf, describeFileError, UserError } from '#shared/util/errors'
import { isRecord } from '#shared/util/records'
import { makePrivateFolder } from './places'
import { isMissing, readRegularFile } from './regular-file'
import { writeAtomically } from './atomic-write'
import { decodeStrictly } from './text-decoding'

export function writeStateFile(path: string, state: { version: number }): void {
  try {
    makePrivateFolder(dirname(path))
    writeAtomically(path, `${JSON.stringify(state, null, 2)}\n`, { mode: 0o600 })
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${describeFileError(error)}.`)
  }
}

/** A versioned JSON file, validated on read and replaced atomically. */
export class StateFile<State extends { version: number }> {
  constructor(
    readonly path: string,
    private readonly schema: z.ZodType<State>,
    private readonly initial: State,
  ) {}

  read(): State {
    if (isMissing(this.path)) return structuredClone(this.initial)
    let content: unknown
    try {
      content = JSON.parse(decodeStrictly(readRegularFile(this.path)))
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return structuredClone(this.initial)
      throw this.damaged(error instanceof SyntaxError ? 'not valid JSON' : describeFileError(error))
    }
    if (
      isRecord(content) &&
      typeof content.version === 'number' &&
      content.version > this.initial.version
    ) {
      throw new UserError(`${this.path} was written by a newer Perch. Upgrade Perch to use it.`)
    }
    const result = this.schema.safeParse(content)
    if (result.success) return result.data
    const issue = result.error.issues[0]!
    throw this.damaged(`${issue.path.join('.') || 'content'}: ${issue.message}`)
  }

  write(state: State): void {
    writeStateFile(this.path, state)
  }

  private damaged(cause: string): UserError {
    return new UserError(`Cannot read ${this.path} (${cause}). Repair or delete the file.`)
  }
}
