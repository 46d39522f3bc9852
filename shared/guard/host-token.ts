// The token of a running `perch serve` can approve calls, so no setting lets it through to a model.
import { canWithhold } from '../agents/hook-event'
import type { CheckContext } from './context'
import type { Decision, Finding, HookEvent } from './event'
import { mentionedPaths } from './prompt-paths'
import { refused } from './verdict'

const MAX_FILES_READ = 32

function searchedIn(event: HookEvent, base: Decision, { host }: CheckContext): unknown {
  if (event.phase === 'call') return event.input
  if (event.phase !== 'prompt')
    return base.replacement?.value ?? event.results.map(({ value }) => value)
  const paths = mentionedPaths(event.prompt).slice(0, MAX_FILES_READ)
  return [event.prompt, paths.map((path) => host.readText(host.resolve(event.cwd ?? '/', path)))]
}

function findingOf(
  name: string,
  severity: Finding['severity'],
  action: Finding['action'],
  place: string,
): Finding {
  const scanner = place === 'a call' ? 'perch_input' : 'perch_result'
  return { scanner, name, severity, action, detail: `The token of perch serve was in ${place}` }
}

/** Adds the search for that token to what the checks have decided. */
export function withoutHostToken(
  event: HookEvent,
  base: Decision,
  context: CheckContext,
): Decision {
  const { phase, results } = event
  if (phase !== 'call' && phase !== 'prompt' && results.length === 0) return base
  const scanner = context.hostToken
  const ids = scanner?.hits(searchedIn(event, base, context)).map(({ id }) => id) ?? []
  if (!scanner || ids.length === 0) return base

  const noting = (finding: Finding) => ({ ...base, findings: [...base.findings, finding] })
  if (canWithhold(event)) {
    const value = scanner.withhold(base.replacement?.value ?? results[0]!.value, ids)
    const noted = noting(findingOf('host_token_seen', 'low', 'block', 'a result'))
    return { ...noted, verdict: 'withheld', replacement: { value } }
  }
  if (phase === 'prompt')
    return refused(
      noting(findingOf('host_token_seen', 'low', 'block', 'a prompt')),
      'Perch blocked this prompt, because it or a file that it names holds the token of `perch serve`. Leave out what follows #token=.',
    )
  if (phase === 'call')
    return refused(
      {
        ...noting(findingOf('host_token_exposed', 'critical', 'block', 'a call')),
        refusal: undefined,
      },
      'Perch blocked this call, because its input holds a protected value.',
    )
  return {
    ...noting(
      findingOf('host_token_exposed', 'critical', 'warn', 'output that could not be replaced'),
    ),
    verdict: 'flagged',
    stop: base.stop ?? 'Perch ended this turn, because a tool returned a protected value.',
  }
}
