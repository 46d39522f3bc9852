import type { Response } from '../detection/tripwires/kinds'
import { CANARY_ID, type Hit } from '../detection/tripwires/scanner'
import { matchesPattern } from '../util/wildcards'
import type { Call, FileUse } from './call'
import { reaches } from './reach'
import { NO_OBJECTION } from './decisions'
import type { Decision, Finding, HookEvent } from './event'
import type { CheckContext } from './context'

export const TRIP_REFUSAL = 'Perch blocked this call, because its input holds a protected value.'
const MAX_FILES_READ = 32

type Way = 'sent' | 'seen'

interface Trip {
  id: string
  response: Response
  finding: Finding
}

/** A tool's name comes from the model, so it could carry a value too. */
export function safeToolName(name: string, { scanner }: Pick<CheckContext, 'scanner'>): string {
  return scanner.hits(name).length > 0 ? 'withheld' : name.slice(0, 200)
}

function tripOf(
  { id, encoding }: Hit,
  way: Way,
  place: string,
  { tripwires, policy }: CheckContext,
): Trip {
  const decoy = tripwires.decoys.find((other) => other.id === id)
  const canaryResponse = way === 'sent' && policy.haltOnCanary ? 'halt' : 'block'
  const response = decoy?.[way === 'sent' ? 'onSent' : 'onSeen'] ?? canaryResponse
  const subject = decoy ? `Tripwire “${decoy.label}” (${id})` : 'Canary token'
  const finding: Finding = {
    scanner: way === 'sent' ? 'perch_input' : 'perch_result',
    name: decoy ? `tripwire_${way}` : way === 'sent' ? 'canary_exfil' : 'canary_leak',
    severity: 'critical',
    detail: `${subject} found in ${place}, ${encoding === 'plain' ? 'as plain text' : `encoded: ${encoding}`}`,
    action: response === 'alert' ? 'warn' : 'block',
    tripwire: decoy?.id,
    encoding,
  }
  return { id, response, finding }
}

/** A planted file trips by its path, and any other by what it holds. */
function hitsInFiles(
  files: FileUse[],
  { tripwires, scanner, host }: CheckContext,
  excludes: string[] = [],
): Hit[] {
  if (files.length === 0 || scanner.isIdle) return []
  const isAmong = (path: string) => {
    const isExcluded = path
      .split('/')
      .some((name) => excludes.some((pattern) => matchesPattern(pattern, name)))
    return !isExcluded && files.some((file) => reaches(file, path)) && host.readText(path) !== null
  }
  const planted = tripwires.decoys.filter(
    ({ planted: at, isPaused }) => at && !isPaused && isAmong(host.resolve('/', at.path)),
  )
  const texts: string[] = []
  for (const { path } of files) {
    const text = texts.length < MAX_FILES_READ ? host.readText(path) : null
    if (text !== null) texts.push(text)
  }
  return [...scanner.hits(texts), ...planted.map(({ id }) => ({ id, encoding: 'plain' }))]
}

function decisionOf(found: Trip[], refusal: string): Decision {
  const trips = found.filter(({ id }, at) => found.findIndex((trip) => trip.id === id) === at)
  if (trips.length === 0) return NO_OBJECTION
  const isRefused = trips.some(({ response }) => response !== 'alert')
  return {
    verdict: isRefused ? 'blocked' : 'flagged',
    findings: trips.map(({ finding }) => (isRefused ? { ...finding, action: 'block' } : finding)),
    refusal: isRefused ? refusal : undefined,
    halt: trips.find(({ response }) => response === 'halt')?.finding.detail,
  }
}

export function tripsInCall(event: HookEvent, call: Call, context: CheckContext): Decision {
  const tool = safeToolName(event.toolName, context) || 'unknown'
  const sent = call.files.filter(({ use }) => use === 'send')
  return decisionOf(
    [
      ...context.scanner
        .hits([event.toolName, event.input])
        .map((hit) => tripOf(hit, 'sent', `${tool} input`, context)),
      ...hitsInFiles(sent, context, call.excludes).map((hit) =>
        tripOf(hit, 'sent', `a file that ${tool} would send out`, context),
      ),
    ],
    TRIP_REFUSAL,
  )
}

function upToLastWord(path: string): string {
  let end = path.length
  while (end > 0 && !/\w/.test(path[end - 1]!)) end--
  return path.slice(0, end)
}

/** `@path`, `@"a path"` and `@a\ path`, each also without a `#fragment` or the punctuation after it. */
export function mentionedPaths(prompt: string): string[] {
  const found = prompt.matchAll(/(?<![\w@])@(?:"([^"\n]{1,4096})"|((?:\\ |\S){1,4096}))/g)
  const mentions = Array.from(found, (match) => match[1] ?? match[2]!.replaceAll('\\ ', ' '))
  const readings = mentions.flatMap((path) =>
    [path, path.split(/[#,;()[\]{}]/)[0]!].flatMap((cut) => [cut, upToLastWord(cut)]),
  )
  // "@", "@/" and "@..." are talk about the sign, not paths.
  return [...new Set(readings)].filter(
    (path) => /[\w\x80-\uffff]/.test(path) || path === '.' || path === './',
  )
}

export function tripsInPrompt(
  { prompt, cwd, attachesFolders }: HookEvent,
  context: CheckContext,
): Decision {
  const { scanner, host } = context
  if (scanner.isIdle) return NO_OBJECTION
  const use = attachesFolders ? 'send' : 'read'
  const files = mentionedPaths(prompt).map((path): FileUse => ({
    use,
    path: host.resolve(cwd ?? '/', path),
  }))
  // fullsend plants its token by way of the prompt's own text.
  const inText = scanner.hits(prompt).filter(({ id }) => id !== CANARY_ID)
  return decisionOf(
    [
      ...inText.map((hit) => tripOf(hit, 'seen', 'a prompt', context)),
      ...hitsInFiles(files, context).map((hit) =>
        tripOf(hit, 'seen', 'a file that a prompt names', context),
      ),
    ],
    'Perch blocked this prompt, because it or a file that it names holds a protected value.',
  )
}

export function tripsInResults({ phase, results }: HookEvent, context: CheckContext): Decision {
  const canWithhold = phase === 'result'
  const trips = results.flatMap(({ toolName, callId, value }) =>
    context.scanner.hits(value).map((hit): Trip => {
      const trip = tripOf(
        hit,
        'seen',
        `${safeToolName(toolName, context) || 'unknown'} result`,
        context,
      )
      const isWithheld = canWithhold && trip.response !== 'alert'
      const fate = isWithheld
        ? 'withheld from the model'
        : 'not withheld, so the model may have seen it'
      return {
        ...trip,
        finding: {
          ...trip.finding,
          callId,
          detail: `${trip.finding.detail}; ${fate}`,
          action: isWithheld ? 'block' : 'warn',
        },
      }
    }),
  )
  if (trips.length === 0) return NO_OBJECTION

  const ids = trips.filter(({ response }) => response !== 'alert').map(({ id }) => id)
  const decision: Decision = {
    verdict: 'flagged',
    findings: trips.map(({ finding }) => finding),
    halt: trips.find(({ response }) => response === 'halt')?.finding.detail,
  }
  if (ids.length === 0) return decision
  if (!canWithhold)
    return {
      ...decision,
      stop: 'Perch ended this turn, because a tool returned a protected value.',
    }
  return {
    ...decision,
    verdict: 'withheld',
    replacement: { value: context.scanner.withhold(results[0]!.value, ids) },
  }
}
