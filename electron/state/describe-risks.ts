import type { Risks } from '#shared/features/policy/api'
import { CLASS_IDS, RISK_RULES } from '#shared/guard/catalogue'
import {
  DEFAULT_RISK_POLICY,
  layersFor,
  presetIn,
  RISK_CLASSES,
  rulingFor,
  type RiskPolicy,
} from '#shared/guard/risk-policy'
import { messageOf } from '#shared/util/errors'
import { dataFolder, type Environment } from '../platform/places'
import { loadRepositoryPolicies } from './repository-policy'
import { loadRiskPolicy } from './risk-policy-file'
import { projectFolder } from './save-policy'

function policyOrProblem(home: string): { policy: RiskPolicy; problem: string | null } {
  try {
    return { policy: loadRiskPolicy(home), problem: null }
  } catch (error) {
    return { policy: DEFAULT_RISK_POLICY, problem: messageOf(error) }
  }
}

/** Every class and rule, with the response that holds globally or in one project. */
export function describeRisks(env: Environment, typedProject?: string | null): Risks {
  const { policy, problem } = policyOrProblem(dataFolder(env))
  const project = typedProject ? projectFolder(typedProject, env) : null
  const layers = layersFor(policy, project, project ? loadRepositoryPolicies(project) : [])
  const own = project ? policy.projects.find(({ folder }) => folder === project) : policy
  return {
    project,
    preset: own?.preset ?? null,
    effectivePreset: presetIn(layers),
    classes: CLASS_IDS.map((id) => ({
      id,
      title: RISK_CLASSES[id],
      chosen: own?.responses[id] ?? null,
      rules: RISK_RULES.filter((rule) => rule.class === id).map((rule) => {
        const { response, ...source } = rulingFor(layers, rule)
        return {
          id: rule.id,
          title: rule.explanation.title,
          meaning: rule.explanation.meaning,
          examples: rule.examples.hits.filter((example) => typeof example === 'string').slice(0, 3),
          chosen: own?.responses[rule.id] ?? null,
          response,
          source,
        }
      }),
    })),
    rules: policy.rules,
    projects: policy.projects,
    repositories: layers.repositories,
    problem,
  }
}
