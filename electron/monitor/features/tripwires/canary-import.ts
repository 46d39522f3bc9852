import { readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { foldFields, textField, wordField } from '#shared/events/formats/fields'
import { describeFileError, messageOf, UserError } from '#shared/util/errors'
import { isRecord } from '#shared/util/records'
import { DECOY_KINDS } from '#shared/detection/tripwires/kinds'
import { customValue } from '#shared/features/tripwires/mint'
import type { Decoy, Tripwires } from '#shared/detection/tripwires/model'
import { ignoreErrors } from '#electron/platform/errors'
import type { Environment } from '#electron/platform/places'
import { decodeText, NOT_TEXT } from '#electron/platform/text-decoding'
import { defaultSources } from '#electron/monitor/ingest/source-list'
import { newDecoy } from './decoys'

/** A canary's value has to be read whole to be hashed. */
const UNMASKED = () => (text: string) => text

const REGISTRY_NAME = 'canaries.jsonl'
const MAX_BYTES = 10 * 1024 * 1024

export function canaryRegistries(env: Environment, given: string | undefined): string[] {
  if (given)
    return [ignoreErrors(() => statSync(given).isDirectory()) ? join(given, REGISTRY_NAME) : given]
  const usual = defaultSources(env)
    .filter(({ path }) => path.endsWith('leaks.jsonl'))
    .map(({ path }) => join(dirname(path), REGISTRY_NAME))
  const found = [...new Set(usual)].filter((path) => ignoreErrors(() => statSync(path).isFile()))
  if (found.length === 0)
    throw new UserError(`No ${REGISTRY_NAME} was found in Canary’s usual folders. Give its path.`)
  return found
}

function linesOf(path: string): string[] {
  try {
    const stats = statSync(path)
    if (!stats.isFile() || stats.size > MAX_BYTES)
      throw new UserError('not a regular file of up to 10 MB')
    const text = decodeText(readFileSync(path))
    if (text.slice(0, 2).includes('\0')) throw new UserError(NOT_TEXT)
    return text.split(/\r\n|[\r\n]/)
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${describeFileError(error)}.`)
  }
}

class NotADecoy extends UserError {}

function decoyFrom(line: string, tripwires: Tripwires): Decoy {
  const record = ignoreErrors((): unknown => JSON.parse(line.trim()))
  const fields = foldFields(isRecord(record) ? record : {}, UNMASKED)
  const [type, status, value] = [
    wordField(fields.type),
    wordField(fields.status),
    textField(fields.value).trim(),
  ]
  if (!type || !status || !value)
    throw new NotADecoy(
      isRecord(record) ? 'It lacks a type, status or value.' : 'It is not a JSON object.',
    )
  if (status !== 'armed') throw new UserError('It is not armed.')

  const kind = DECOY_KINDS.find((known) => known === type) ?? 'custom'
  // A connection string's password should trip on its own too.
  const others = [textField(fields.secret), /:\/\/[^:/]*:([^@]+)@/.exec(value)?.[1] ?? ''].filter(
    (part) => ignoreErrors(() => customValue(part)),
  )
  const decoy = newDecoy(tripwires, { kind, label: textField(fields.label).slice(0, 100) }, [
    kind === 'ssn' ? value : customValue(value).value,
    ...others,
  ])
  const path = textField(fields.plantedpath).trim()
  return { ...decoy, planted: isAbsolute(path) ? { path, written: null } : null }
}

/** Adds a registry's armed decoys to `tripwires`. The reasons for skipping quote nothing from it. */
export function importCanaries(
  path: string,
  tripwires: Tripwires,
): { added: Decoy[]; skipped: string[] } {
  const added: Decoy[] = []
  const skipped: string[] = []
  let strangers = 0
  linesOf(path).forEach((line, at) => {
    if (line.trim() === '') return
    try {
      added.push(decoyFrom(line, tripwires))
      tripwires.decoys.push(added.at(-1)!)
    } catch (error) {
      if (error instanceof NotADecoy) strangers++
      skipped.push(`${path}:${at + 1}: ${messageOf(error)}`)
    }
  })
  if (added.length === 0 && strangers > 0 && strangers === skipped.length) {
    throw new UserError(
      `${path} is not Canary’s ${REGISTRY_NAME}: expected one JSON object a line, with a type, status and value.`,
    )
  }
  return { added, skipped }
}
