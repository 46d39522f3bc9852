import { LeakSearch } from '../detection/leaks/search'
import type { Check, CheckInput, Hit } from './checks/check'
import type { CheckContext } from './context'
import { CUT_SHORT } from './grantable'
import { layersFor, rulingFor, type Layers } from './risk-policy'
import type { JudgedHit } from './verdict'

const MAX_TEXT_LENGTH = 400

/** A path, a branch or a host can itself hold a secret or a decoy. */
function masked(hit: Hit, { scanner, leaks }: CheckContext): Hit {
  if (!hit.risk && !hit.quote) return hit
  const search = new LeakSearch(leaks.detectors)
  const mask = (text: string) => {
    const ids = scanner.hits(text).map(({ id }) => id)
    const safe = search.masked(String(scanner.withhold(text, ids)))
    return safe.length > MAX_TEXT_LENGTH ? safe.slice(0, MAX_TEXT_LENGTH) + CUT_SHORT : safe
  }
  if (!hit.risk) {
    const { text, maxLength } = hit.quote!
    return { ...hit, detail: `${hit.detail}, which spell “${mask(text).slice(0, maxLength)}”` }
  }
  const risk = { subject: mask(hit.risk.subject), stake: mask(hit.risk.stake) }
  return { ...hit, risk, detail: `${risk.subject}: ${risk.stake}` }
}

/** `rm -rf ~` is refused because Perch would go with it, and is reported as what it is. */
function withoutSideEffects(hits: JudgedHit[]): JudgedHit[] {
  const cause = hits.find((hit) => hit.check.class === 'local_data_loss' && !hit.isHarmless)
  if (!cause || !hits.some(({ isSideEffect }) => isSideEffect)) return hits
  return hits
    .filter(({ isSideEffect }) => !isSideEffect)
    .map((hit) =>
      hit === cause ? { ...hit, response: 'block', setBy: undefined, setIn: undefined } : hit,
    )
}

function layersOf(project: string | null, context: CheckContext): Layers {
  const { riskPolicy, host } = context
  const folder = project && riskPolicy.projects.length > 0 ? host.resolve('/', project) : null
  return layersFor(riskPolicy, folder, context.repositoryPolicies(project))
}

/** Runs the checks, and gives each hit the response that the user's policy sets for it. */
export function judgedHits(checks: Check[], input: CheckInput, context: CheckContext): JudgedHit[] {
  // Only a tool call has checks with a class, so other events never read the policy's files.
  const layers = checks.some((check) => check.class) ? layersOf(input.event.project, context) : null
  const isAnyOff = layers?.own.some(({ responses }) => Object.values(responses).includes('off'))
  function rulingOf({ id, class: group, response }: Check, isHarmless = false) {
    return layers && group && response !== 'halt'
      ? rulingFor(layers, { id, class: group, response }, isHarmless)
      : { response }
  }

  const hits: JudgedHit[] = []
  for (const check of checks) {
    if (isAnyOff && rulingOf(check).response === 'off') continue
    for (const hit of check.find(input, context))
      hits.push({ check, ...rulingOf(check, hit.isHarmless), ...masked(hit, context) })
  }
  return withoutSideEffects(hits)
}
