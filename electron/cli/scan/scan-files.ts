import { resolve } from 'node:path'
import { detect } from '#shared/detection/detect'
import { identifiable, recordOf } from '#shared/detection/leaks/record'
import { isSilenced } from '#shared/detection/leaks/settings'
import { leakType, type LeakClass } from '#shared/detection/leaks/types'
import { maskValue } from '#shared/detection/mask'
import type { Confidence, Found } from '#shared/detection/model'
import { describeFileError, UserError } from '#shared/util/errors'
import { libraries } from '#electron/platform/app-libraries'
import { dataFolder } from '#electron/platform/places'
import { realPath } from '#electron/platform/real-path'
import { hitsIn, type Hit } from '#electron/platform/sliding-scan'
import { NOT_TEXT } from '#electron/platform/text-decoding'
import { BinaryFile, refuseBinary, streamText } from '#electron/platform/text-stream'
import { loadCustomRules } from '#electron/state/custom-rules'
import { fingerprinter, loadLeakSettings } from '#electron/state/leak-files'
import { Baseline } from './baseline'
import { exclusionOf, portablePath } from './exclusions'
import type { Finding } from './finding'
import { inputsOf, STDIN } from './inputs'
import { Report, type ScanFormat } from './report'

export interface ScanOptions {
  format: ScanFormat
  confidence?: Confidence[]
  class?: LeakClass[]
  exclude?: string[]
  silences?: boolean
  baseline?: string
  writeBaseline?: string
}

function hide(text: string, values: Found[]): string {
  return values
    .map(({ value }) => value)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, value) => rest.split(value).join(maskValue(value)), text)
}

/** Judges a hit as the guard would if an agent had read the file. */
function silenceTest(home: string): (hit: Hit, place: string | null) => boolean {
  const { silences } = loadLeakSettings(home)
  const fingerprint = fingerprinter(home, { mayMakeKey: false })
  return (hit, place) => {
    const sighting = { origin: 'result', tool: null, place, line: hit.line } as const
    const record = recordOf(hit, sighting, 'reached', fingerprint)
    return isSilenced(silences, identifiable(record))
  }
}

export async function scanFiles(paths: string[], options: ScanOptions): Promise<void> {
  const home = dataFolder(process.env)
  const detectors = { libraries, customRules: loadCustomRules(home) }
  const find = (text: string) => detect(text, detectors)
  /** A name can hold a value too: one that shows by itself, or one known from the content. */
  const safe = (name: string, known: Found[] = []) =>
    hide(name, [
      ...[name, ...name.split(/[\\/]/)].flatMap((part) =>
        find(part).map((found) => ({ ...found, value: part.slice(found.start, found.end) })),
      ),
      ...known.filter(({ value }) => value.length >= 8 && name.includes(value)),
    ])
  const known = options.baseline ? Baseline.read(options.baseline) : undefined
  const draft = options.writeBaseline ? Baseline.toWrite(options.writeBaseline) : undefined
  const baselinePath = options.baseline ?? options.writeBaseline
  const isQuiet = options.silences ? silenceTest(home) : undefined
  const report = new Report(options.format)

  function findingsIn(path: string, hits: Hit[]): Finding[] {
    const file = safe(path, hits)
    const portableFile = path === STDIN ? STDIN : safe(portablePath(path), hits)
    const place = isQuiet && path !== STDIN ? safe(realPath(resolve(path))) : null
    return hits.flatMap((hit) => {
      const leakClass = hit.class ?? leakType(hit.type).class
      if (options.confidence?.includes(hit.confidence) === false) return []
      if (options.class?.includes(leakClass) === false) return []
      const name = baselinePath && hit.name && safe(hit.name, [hit])
      const finding = { ...hit, name, class: leakClass, file, portableFile }
      if (isQuiet?.(hit, place)) report.count.silenced++
      else if (draft || known?.take(finding)) {
        draft?.add(finding)
        report.count.accepted++
      } else return [finding]
      return []
    })
  }

  for (const input of inputsOf(paths, exclusionOf(options.exclude ?? []))) {
    const { path } = input
    if (baselinePath && resolve(path) === baselinePath) continue
    if ('skipped' in input) report.skip(safe(path), input.skipped)
    else if ('failed' in input) report.fail(safe(path), safe(input.failed))
    else {
      try {
        const onBinary = input.isNamed ? () => report.notText(safe(path)) : refuseBinary
        for await (const hits of hitsIn(streamText(input.bytes, onBinary), find))
          if (hits.length > 0) await report.add(findingsIn(path, hits))
        report.count.files++
      } catch (error) {
        if (error instanceof BinaryFile)
          report.skip(safe(path), `${NOT_TEXT} (name it to scan it as UTF-8)`)
        else report.fail(safe(path), safe(describeFileError(error)))
      }
    }
  }

  if (draft && report.count.failed > 0)
    throw new UserError('The baseline was not written, because the scan was not complete.')
  if (options.writeBaseline) draft?.write(options.writeBaseline)
  await report.finish(options.writeBaseline && safe(portablePath(options.writeBaseline)))
}
