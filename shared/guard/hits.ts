import { LeakSearch } from '../detection/leaks/search'
import type { Check, CheckInput, Hit } from './checks/check'
import type { CheckContext } from './context'
import { responseFor, settingsFor } from './risk-policy'
import type { JudgedHit } from './verdict'

/** A path, a branch or a host can itself hold a secret or a decoy. */
function masked(hit: Hit, { scanner, leaks }: CheckContext): Hit {
  if (!hit.risk) return hit
  const search = new LeakSearch(leaks.detectors)
  const mask = (text: string) => {
    const ids = scanner.hits(text).map(({ id }) => id)
    return search.masked(String(scanner.withhold(text, ids)))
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
    .map((hit) => (hit === cause ? { ...hit, response: 'block' } : hit))
}

/** Runs the checks, and gives each hit the response that the user's policy sets for it. */
export function judgedHits(checks: Check[], input: CheckInput, context: CheckContext): JudgedHit[] {
  const { riskPolicy, host } = context
  const { project } = input.event
  const folder = project && riskPolicy.projects.length > 0 ? host.resolve('/', project) : null
  const layers = settingsFor(riskPolicy, folder)
  const hits = checks.flatMap((check) => {
    const { id, response } = check
    const rule = check.class && response !== 'halt' && { id, class: check.class, response }
    if (rule && responseFor(layers, rule) === 'off') return []
    return check.find(input, context).map((hit) => ({
      check,
      response: rule ? responseFor(layers, rule, hit.isHarmless) : response,
      ...masked(hit, context),
    }))
  })
  return withoutSideEffects(hits)
}
