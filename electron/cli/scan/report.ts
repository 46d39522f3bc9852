import { maskValue } from '#shared/detection/mask'
import { toJson } from '#shared/util/plain-output'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { NOT_TEXT } from '#electron/platform/text-decoding'
import { print, warn } from '../output'
import type { Finding } from './finding'
import { SarifLog } from './sarif'

export const SCAN_EXIT = { clean: 0, found: 1, error: 2 } as const
export const SCAN_FORMATS = ['text', 'json', 'sarif'] as const
export type ScanFormat = (typeof SCAN_FORMATS)[number]

const MAX_SKIPS_NAMED = 10

function lineOf({ file, line, type, confidence, value }: Finding, format: ScanFormat): string {
  return format === 'json'
    ? toJson({ file, line, type, confidence, value: maskValue(value) })
    : printable(`${file}:${line}: ${type} (${confidence}) ${maskValue(value)}`)
}

/**
 * What a scan prints, given masked names. It sets the exit code as it goes, so that the code holds
 * when the reader closes the pipe early.
 */
export class Report {
  readonly count = {
    files: 0,
    found: 0,
    accepted: 0,
    silenced: 0,
    skipped: 0,
    failed: 0,
    notText: 0,
  }
  private readonly sarif: SarifLog | undefined

  constructor(private readonly format: ScanFormat) {
    if (format === 'sarif') this.sarif = new SarifLog()
  }

  skip(file: string, cause: string): void {
    if (++this.count.skipped <= MAX_SKIPS_NAMED) this.tell('warning', `Skipped ${file}: ${cause}.`)
  }

  fail(file: string, cause: string): void {
    this.count.failed++
    process.exitCode = SCAN_EXIT.error
    this.tell('error', `Cannot read ${file}: ${cause}.`)
  }

  notText(file: string): void {
    this.count.notText++
    this.tell('warning', `Only UTF-8 text is found in ${file}: ${NOT_TEXT}.`)
  }

  async add(findings: Finding[]): Promise<void> {
    if (findings.length === 0) return
    this.count.found += findings.length
    process.exitCode ||= SCAN_EXIT.found
    if (this.sarif) for (const finding of findings) this.sarif.add(finding)
    else await print(findings.map((finding) => lineOf(finding, this.format)))
  }

  /** `written` names the baseline that the scan made. */
  async finish(written?: string): Promise<void> {
    const { files, found, accepted, silenced, skipped, failed, notText } = this.count
    if (skipped > MAX_SKIPS_NAMED)
      this.tell('warning', `Skipped ${skipped - MAX_SKIPS_NAMED} more.`)
    if (this.sarif?.overflow) this.tell('warning', this.sarif.overflow)
    if (this.sarif) return print(toJson(this.sarif))
    if (this.format === 'json' || (files === 0 && failed > 0)) return
    const nothing = accepted > 0 ? 'nothing new' : 'nothing sensitive'
    const sentences = [
      written
        ? `Wrote ${plural(accepted, 'value')} from ${plural(files, 'file')} to ${printable(written)}.`
        : `Found ${found > 0 ? plural(found, 'sensitive value') : nothing} in ${plural(files, 'file')}.`,
      accepted > 0 && !written && `The baseline accepts ${plural(accepted, 'value')}.`,
      silenced > 0 && `Your silences cover ${plural(silenced, 'value')}.`,
      notText > 0 && `${plural(notText, 'file')} could not be read as text, and may hold more.`,
      failed > 0 && `${plural(failed, 'other')} could not be read.`,
    ]
    await print(sentences.filter(Boolean).join(' '))
  }

  private tell(level: 'error' | 'warning', message: string): void {
    warn(message)
    this.sarif?.note(level, message)
  }
}
