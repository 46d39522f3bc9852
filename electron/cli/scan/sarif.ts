import type { LeakClass } from '#shared/detection/leaks/types'
import { CLASS_NAMES } from '#shared/detection/leaks/vocabulary'
import { maskValue } from '#shared/detection/mask'
import { CONFIDENCES } from '#shared/detection/model'
import { formatCount } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { VERSION } from '#electron/platform/version'
import type { Finding } from './finding'
import { STDIN } from './inputs'

/** GitHub refuses a run with more. */
const MAX_RESULTS = 25_000
const LEVELS = { high: 'error', medium: 'warning', low: 'note' } as const

/** In a message, braces mark an argument and brackets a link. */
const messageOf = (text: string) => ({
  text: printable(text)
    .replace(/[{}]/g, '$&$&')
    .replace(/[\\[\]]/g, '\\$&'),
})

const uriOf = (file: string) =>
  file === STDIN
    ? 'stdin'
    : Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/')

function ruleOf(type: string, leakClass: LeakClass) {
  const isSecret = leakClass === 'secret'
  return {
    id: type,
    shortDescription: messageOf(`${CLASS_NAMES[leakClass]}: ${type}`),
    fullDescription: messageOf(`A file holds a value of the type ${type}.`),
    help: messageOf(
      isSecret
        ? 'If the credential is real, revoke it and take it out of the file.'
        : 'If the value is real, take it out of the file.',
    ),
    properties: { tags: ['security', leakClass], 'security-severity': isSecret ? '8.0' : '5.0' },
  }
}

function resultOf({ type, confidence, value, portableFile, line }: Finding) {
  const artifactLocation = { uri: uriOf(portableFile), uriBaseId: '%SRCROOT%' }
  return {
    ruleId: type,
    level: LEVELS[confidence],
    message: messageOf(`Found ${type} with ${confidence} confidence: ${maskValue(value)}`),
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: line } } }],
  }
}

/** Collects a scan as a SARIF 2.1.0 log. */
export class SarifLog {
  private readonly classes = new Map<string, LeakClass>()
  /** By confidence, so that the surest are kept when there are too many. */
  private readonly results = CONFIDENCES.map((): ReturnType<typeof resultOf>[] => [])
  private readonly notes: { level: 'error' | 'warning'; message: { text: string } }[] = []
  private count = 0

  add(finding: Finding): void {
    this.count++
    this.classes.set(finding.type, finding.class)
    const alike = this.results[CONFIDENCES.indexOf(finding.confidence)]!
    if (alike.length < MAX_RESULTS) alike.push(resultOf(finding))
  }

  note(level: 'error' | 'warning', text: string): void {
    this.notes.push({ level, message: messageOf(text) })
  }

  /** What to tell the user if results are left out. */
  get overflow(): string | undefined {
    return this.count > MAX_RESULTS
      ? `The log holds the surest ${formatCount(MAX_RESULTS)} of ${formatCount(this.count)} values.`
      : undefined
  }

  toJSON() {
    const rules = Array.from(this.classes, ([type, leakClass]) => ruleOf(type, leakClass))
    const executionSuccessful = this.notes.every(({ level }) => level !== 'error')
    return {
      $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
      version: '2.1.0',
      runs: [
        {
          tool: { driver: { name: 'Perch', semanticVersion: VERSION, rules } },
          invocations: [{ executionSuccessful, toolExecutionNotifications: this.notes }],
          results: this.results.flat().slice(0, MAX_RESULTS),
        },
      ],
    }
  }
}
