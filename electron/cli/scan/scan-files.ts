import { detect } from '#shared/detection/detect'
import type { Confidence, Found } from '#shared/detection/model'
import { describeFileError } from '#shared/util/errors'
import { maskValue } from '#shared/detection/mask'
import { toJson } from '#shared/util/plain-output'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { loadCustomRules } from '#electron/state/custom-rules'
import { libraries } from '#electron/platform/app-libraries'
import { dataFolder } from '#electron/platform/places'
import { print, warn } from '../output'
import { NOT_TEXT } from '#electron/platform/text-decoding'
import { BinaryFile, refuseBinary, streamText } from '#electron/platform/text-stream'
import { inputsOf } from './inputs'
import { hitsIn, type Hit } from '#electron/platform/sliding-scan'

export const SCAN_EXIT = { clean: 0, found: 1, error: 2 } as const
const MAX_SKIPS_NAMED = 10

export interface ScanOptions {
  json?: boolean
  confidence?: Confidence[]
}

function hide(text: string, values: Found[]): string {
  return values
    .map(({ value }) => value)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, value) => rest.split(value).join(maskValue(value)), text)
}

function lineOf(file: string, { line, type, confidence, value }: Hit, isJson?: boolean): string {
  return isJson
    ? toJson({ file, line, type, confidence, value: maskValue(value) })
    : printable(`${file}:${line}: ${type} (${confidence}) ${maskValue(value)}`)
}

/** Sets the exit code as it goes, so that it holds when the reader closes the pipe early. */
export async function scanFiles(paths: string[], { json, confidence }: ScanOptions): Promise<void> {
  const detectors = { libraries, customRules: loadCustomRules(dataFolder(process.env)) }
  const find = (text: string) => detect(text, detectors)
  /** A name can hold a value too: one that shows by itself, or one known from the content. */
  const safe = (name: string, known: Found[] = []) =>
    hide(name, [
      ...[name, ...name.split(/[\\/]/)].flatMap((part) =>
        find(part).map((found) => ({ ...found, value: part.slice(found.start, found.end) })),
      ),
      ...known.filter(({ value }) => value.length >= 8 && name.includes(value)),
    ])
  const count = { files: 0, found: 0, skipped: 0, failed: 0 }

  function skip(path: string, cause: string): void {
    if (++count.skipped <= MAX_SKIPS_NAMED) warn(`Skipped ${safe(path)}: ${cause}.`)
  }
  function fail(path: string, cause: string): void {
    count.failed++
    process.exitCode = SCAN_EXIT.error
    warn(`Cannot read ${safe(path)}: ${safe(cause)}.`)
  }
  async function report(path: string, hits: Hit[]): Promise<void> {
    const wanted = hits.filter((hit) => confidence?.includes(hit.confidence) ?? true)
    if (wanted.length === 0) return
    count.found += wanted.length
    process.exitCode ||= SCAN_EXIT.found
    const file = safe(path, hits)
    await print(wanted.map((hit) => lineOf(file, hit, json)))
  }

  for (const input of inputsOf(paths)) {
    if ('skipped' in input) skip(input.path, input.skipped)
    else if ('failed' in input) fail(input.path, input.failed)
    else {
      try {
        const onBinary = input.isNamed
          ? () => warn(`Only UTF-8 text is found in ${safe(input.path)}: ${NOT_TEXT}.`)
          : refuseBinary
        for await (const hits of hitsIn(streamText(input.bytes, onBinary), find))
          await report(input.path, hits)
        count.files++
      } catch (error) {
        if (error instanceof BinaryFile)
          skip(input.path, `${NOT_TEXT} (name it to scan it as UTF-8)`)
        else fail(input.path, describeFileError(error))
      }
    }
  }

  if (count.skipped > MAX_SKIPS_NAMED) warn(`Skipped ${count.skipped - MAX_SKIPS_NAMED} more.`)
  if (json || (count.files === 0 && count.failed > 0)) return
  const found = count.found > 0 ? plural(count.found, 'sensitive value') : 'nothing sensitive'
  const failed = count.failed > 0 ? ` ${plural(count.failed, 'other')} could not be read.` : ''
  await print(`Found ${found} in ${plural(count.files, 'file')}.${failed}`)
}
