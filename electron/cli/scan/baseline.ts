import { createHmac } from 'node:crypto'
import { existsSync } from 'node:fs'
import { z } from 'zod'
import { isTooRandomToGuess } from '#shared/detection/leaks/identity'
import { maskValue } from '#shared/detection/mask'
import { describeFileError, UserError } from '#shared/util/errors'
import { writeAtomically } from '#electron/platform/atomic-write'
import { readRegularFile } from '#electron/platform/regular-file'
import { decodeStrictly } from '#electron/platform/text-decoding'
import type { Finding } from './finding'

const KEY_VARIABLE = 'PERCH_BASELINE_KEY'
const MIN_KEY_LENGTH = 32
/** Keeps the file under the size that can be read back. */
const MAX_ENTRIES = 100_000

const entrySchema = z.object({
  file: z.string(),
  type: z.string(),
  name: z.string().optional(),
  value: z.string(),
  hash: z.string().optional(),
  count: z.int().positive(),
})
const fileSchema = z.object({
  version: z.literal(1),
  keyCheck: z.string().optional(),
  accepted: z.array(entrySchema),
})
type Entry = z.infer<typeof entrySchema>

/** A hash tells a value apart by itself, so its variable may be renamed. */
const identityOf = ({ file, type, name, value, hash }: Entry) =>
  JSON.stringify([file, type, hash ?? [name, value]])

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    // The parser's message quotes the file, which could be any file.
    throw new UserError(/^<{7} /m.test(text) ? 'it has a merge conflict' : 'it is not valid JSON')
  }
}

function readFile(path: string): z.infer<typeof fileSchema> {
  const { data, error } = fileSchema.safeParse(parse(decodeStrictly(readRegularFile(path))))
  if (data) return data
  const field = error.issues[0]!.path.join('.')
  throw new UserError(`it is not version 1 of a baseline${field && ` ("${field}" is wrong)`}`)
}

/** The findings that a project has accepted. It is made to be committed, so anyone may read it. */
export class Baseline {
  private readonly entries = new Map<string, Entry>()
  private key = process.env[KEY_VARIABLE]?.trim() ?? ''

  /** An empty baseline that will be saved at a path, where it replaces nothing but another. */
  static toWrite(path: string): Baseline {
    const baseline = new Baseline()
    if (baseline.key && baseline.key.length < MIN_KEY_LENGTH)
      throw new UserError(`${KEY_VARIABLE} must have ${MIN_KEY_LENGTH} random characters or more.`)
    try {
      if (existsSync(path)) readFile(path)
    } catch (error) {
      throw new UserError(`Will not replace ${path}: ${describeFileError(error)}. Delete it first.`)
    }
    return baseline
  }

  static read(path: string): Baseline {
    const baseline = new Baseline()
    try {
      const { keyCheck, accepted } = readFile(path)
      if (keyCheck === undefined) baseline.key = ''
      if (keyCheck !== baseline.keyCheck)
        throw new UserError(`${KEY_VARIABLE} must hold the key that it was written with`)
      for (const entry of accepted) baseline.include(entry)
    } catch (error) {
      throw new UserError(`Cannot use the baseline ${path}: ${describeFileError(error)}.`)
    }
    return baseline
  }

  add(finding: Finding): void {
    this.include(this.entryOf(finding))
    if (this.entries.size > MAX_ENTRIES)
      throw new UserError('a baseline holds at most 100,000 values, so use --exclude or --class')
  }

  /** Whether a finding is accepted. Each use counts, so one more of its like is new. */
  take(finding: Finding): boolean {
    const entry = this.entries.get(identityOf(this.entryOf(finding)))
    return entry !== undefined && entry.count-- > 0
  }

  /** Sorted, so that the file changes only where the findings do. */
  write(path: string): void {
    const accepted = [...this.entries.keys()].sort().map((identity) => this.entries.get(identity))
    const content = { version: 1, keyCheck: this.keyCheck, accepted }
    try {
      writeAtomically(path, `${JSON.stringify(content, null, 2)}\n`)
    } catch (error) {
      throw new UserError(`Cannot write the baseline ${path}: ${describeFileError(error)}.`)
    }
  }

  private get keyCheck(): string | undefined {
    return this.key ? this.hash('key check') : undefined
  }

  private hash(text: string): string {
    return createHmac('sha256', this.key).update(text).digest('hex').slice(0, 16)
  }

  private include(entry: Entry): void {
    const identity = identityOf(entry)
    const count = entry.count + (this.entries.get(identity)?.count ?? 0)
    this.entries.set(identity, { ...entry, count })
  }

  /** Without a secret key, a hash would confirm a guess at a password or a card number. */
  private entryOf(finding: Finding): Entry {
    const { portableFile: file, type, name, value } = finding
    const mayHash = this.key !== '' || isTooRandomToGuess(finding)
    const hash = mayHash ? this.hash(`${file}\n${value}`) : undefined
    return { file, type, name, value: maskValue(value), hash, count: 1 }
  }
}
