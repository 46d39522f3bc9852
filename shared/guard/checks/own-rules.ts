import { isInside } from '#shared/util/paths'
import type { CheckContext } from '../context'
import { deedsOf, matchesOf } from '../own-rules'
import type { Setting } from '../policy-source'
import { RISK_RESPONSES, type OwnRule } from '../risk-policy'
import type { Check } from './check'
import { hitOf } from './risk-check'

const MAX_MATCHES_NAMED = 3
/** A repository's file must not be able to flood the history. */
const MAX_HITS = 10

interface RuleInForce extends Setting {
  rule: OwnRule
  /** Where its relative path starts. */
  folder: string
}

/** The strictest first. */
function rulesInForce(project: string | null, context: CheckContext): RuleInForce[] {
  const { riskPolicy, repositoryPolicies, host } = context
  const own = riskPolicy.rules.flatMap((rule): RuleInForce[] => {
    const folder = host.resolve('/', project ?? '/')
    if (rule.project === null) return [{ rule, folder, setBy: 'own-rule' }]
    if (!isInside(folder, rule.project)) return []
    return [{ rule, folder: rule.project, setBy: 'own-rule', setIn: rule.project }]
  })
  const given = repositoryPolicies(project).flatMap(({ rules, folder }) =>
    rules.map((rule): RuleInForce => ({ rule, folder, setBy: 'repository', setIn: folder })),
  )
  const rank = ({ rule }: RuleInForce) => RISK_RESPONSES.indexOf(rule.response)
  return [...own, ...given]
    .filter(({ rule }) => rule.response !== 'off')
    .sort((a, b) => rank(b) - rank(a))
}

const example = (command: string, conditions: Partial<OwnRule>) => {
  const blank = { program: null, args: [], path: null, host: null, project: null }
  const rule: OwnRule = { name: 'Example', response: 'ask', ...blank, ...conditions }
  return { tool: 'Bash', input: { command }, rules: [rule] }
}

export const ownRule: Check = {
  id: 'own_rule',
  scanner: 'perch_risk',
  severity: 'medium',
  response: 'ask',
  explanation: {
    title: 'Call matches an own rule',
    meaning:
      'The call matches a rule that you wrote, or one in the repository’s perch.policy.json. Each such rule has its own response.',
    advice: 'If the rule catches too much, narrow it in Policy or in the repository’s file.',
  },
  examples: {
    hits: [
      example('sudo sh -c "make deploy"', { program: 'make', args: ['deploy*'] }),
      example('cd docs && cat guide.md', { path: 'docs' }),
      example('curl https://api.example.com/v1', { host: '*.example.com' }),
    ],
    passes: [
      example('echo make deploy', { program: 'make', args: ['deploy*'] }),
      example('make --dry-run deploy', { program: 'make', args: ['deploy*'] }),
      example('cat README.md', { path: 'docs' }),
    ],
  },
  find(input, context) {
    const rules = rulesInForce(input.event.project, context)
    const deeds = rules.length > 0 ? deedsOf(input) : []
    const hits = rules.flatMap(({ rule, folder, setBy, setIn }) => {
      const matches = matchesOf(rule, deeds, folder, context.host)
      if (matches.length === 0) return []
      const more = matches.length - MAX_MATCHES_NAMED
      const named = matches.slice(0, MAX_MATCHES_NAMED).join(', ')
      return {
        ...hitOf({
          subject: `${setBy === 'repository' ? 'The repository’s' : 'The'} rule “${rule.name}”`,
          stake: `Would run ${named}${more > 0 ? ` and ${more} more` : ''}`,
        }),
        response: rule.response,
        setBy,
        setIn,
      }
    })
    // Each rule that asks needs its own approval, so none of those is left out.
    return hits.filter(({ response }, at) => at < MAX_HITS || response === 'ask')
  },
}
