import type { AgentKind } from '#shared/agents/kinds'
import type { Decision, Finding, HookEvent } from '#shared/guard/event'
import { dataFolder, type Environment } from '../platform/places'
import type { Caller } from './caller'
import { judge } from './judge'
import { Recorder } from './recorder'

const TEST_FINDING: Finding = {
  scanner: 'perch_guard',
  name: 'test_alert',
  severity: 'critical',
  detail: 'The hook blocked a made-up call, as it should',
  action: 'block',
}

/** The verdict on Perch's own test call. It halts nobody, and counts as no agent's call. */
export function answerProbe(
  kind: AgentKind,
  event: HookEvent,
  raisesAlert: boolean,
  env: Environment,
  caller: Caller,
): Decision {
  const [decision, masker] = judge(kind, event, env)
  if (raisesAlert && decision.refusal !== undefined && caller.mayRecord())
    new Recorder(dataFolder(env), kind, event, env, caller, masker).findings({
      findings: [TEST_FINDING],
    })
  return decision
}
