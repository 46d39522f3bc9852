import type { Call } from '../call'
import type { CheckContext } from '../context'
import type { HookEvent } from '../event'
import type { RiskRule } from '../risk-policy'
import type { Invocation } from '../shell/invocations'
import type { Check, Hit } from './check'

/** One risky thing that a call would do. Both texts are stored, so they hold no free text of the call. */
export interface Risk {
  /**
   * What is done, in programs, known subcommands, paths, git refs and hosts: "git push --force to main".
   * A grant for a session or project covers this rule with this subject.
   */
  subject: string
  /** A sentence without its full stop: "Would discard uncommitted changes in 3 files". */
  stake: string
  /** The form is destructive, but nothing would be lost now. */
  isHarmless?: boolean
  step?: Hit['step']
}

export interface RiskInput {
  event: HookEvent
  /** The tool's name, where it is safe to log. */
  tool: string
  call: Call
  /** The call's programs, without dry runs and requests for help. */
  commands: Invocation[]
}

interface RiskCheck extends RiskRule, Pick<Check, 'severity' | 'explanation' | 'examples'> {
  response: 'record' | 'alert' | 'ask' | 'block'
  find: (input: RiskInput, context: CheckContext) => Risk[]
}

const MAX_RISKS_PER_RULE = 20
/** Far more than is kept, so that the cut comes after masking. */
const MAX_TEXT_LENGTH = 8000

export function hitOf({ subject, stake, isHarmless, step }: Risk): Hit {
  const risk = {
    subject: subject.slice(0, MAX_TEXT_LENGTH),
    stake: stake.slice(0, MAX_TEXT_LENGTH),
  }
  return { risk, isHarmless, step, detail: `${risk.subject}: ${risk.stake}` }
}

/** A check whose response the user sets, by its class or its id. */
export function riskCheck({ find, ...rule }: RiskCheck): Check {
  return {
    ...rule,
    scanner: 'perch_risk',
    find({ event, tool, call }, context) {
      const risks = find({ event, tool, call, commands: call.commands }, context)
      if (risks.length === 0) return []
      const distinct = new Map(risks.map((risk) => [`${risk.subject} ${risk.stake}`, risk]))
      return [...distinct.values()]
        .sort((a, b) => Number(a.isHarmless ?? false) - Number(b.isHarmless ?? false))
        .slice(0, MAX_RISKS_PER_RULE)
        .map(hitOf)
    },
  }
}
