import { readCommon } from '#shared/agents/hook-helpers'
import { AGENTS, type AgentKind } from '#shared/agents/kinds'
import { decide, failClosed, HALTED, uncheckedReason, underHalt } from '#shared/guard/decide'
import type { Decision, HookEvent } from '#shared/guard/event'
import { dataFolder, type Environment } from '../platform/places'
import { withinDeadline } from './deadline'
import { phaseNamed, phaseOf } from './phase'
import { newPolicyFaults } from './policy-faults'
import { Recorder } from './recorder'
import { logError, logErrors, logUnexpected } from '../platform/errors'
import { Halts } from '../state/halts'
import { causeOf, parsePayload, type Answer } from './stdio'
import { loadCheckContext } from './context'
import { libraries, maskerOf } from './masking'
import type { Caller } from './caller'
import { Sessions } from '../state/sessions'
import { withAnswer } from '#shared/guard/answers'
import { settleSendings } from '#shared/guard/sent/outcome'
import { describeCall, keyOf } from './approvals/describe-call'
import { notePromptAnswers } from './approvals/own-prompt'
import { Question, type Reply } from './approvals/question'
import type { Masker } from '#shared/detection/masker'
import type { MaskSettings } from '../state/masker'

const adviceFor = (kind: AgentKind) =>
  `Tell the user: \`perch doctor\` shows how to repair this, and \`perch uninstall ${kind}\` removes the hook.`

/** Also gives the masker for the event's records, from the files that the checks have read. */
function judge(kind: AgentKind, event: HookEvent, env: Environment): [Decision, Masker] {
  let settings: MaskSettings | undefined
  const masker = () => maskerOf(env, settings)
  try {
    const context = loadCheckContext(env, event.agent, libraries)
    settings = { tripwires: context.tripwires, detectors: context.leaks.detectors }
    return [withinDeadline(() => decide(event, context)), masker()]
  } catch (error) {
    logError('check an event', error)
    return [failClosed(event, causeOf(error), adviceFor(kind)), masker()]
  }
}

/** The same verdict as `enforce` gives, with nothing written. */
function withoutRecords(
  event: HookEvent,
  decision: Decision,
  home: string,
  masker: Masker,
): Decision {
  const { agent } = event
  const sessions = new Sessions(home)
  const session = agent === null ? null : sessions.get(masker.id(agent))
  if (new Halts(home, sessions).onEitherForm(agent, masker, session))
    return underHalt(event, decision)
  return decision.halt === undefined ? decision : { ...decision, stop: HALTED }
}

/** Waits for the user's answer. If no request can be made, the call stays refused. */
function askUser(
  kind: AgentKind,
  event: HookEvent,
  decision: Decision,
  env: Environment,
  masker: Masker,
  isHalted: () => boolean,
): Reply | undefined {
  const { concerns, toolName = '' } = decision
  if (!concerns || isHalted()) return undefined
  const home = dataFolder(env)
  return (
    logErrors('ask for approval', () => {
      const call = masker.record({
        ...describeCall(event, loadCheckContext(env, event.agent, libraries), masker),
        agent: event.agent,
        subagent: event.subagent?.id ?? null,
        kind,
        project: event.project,
        toolName,
        concerns,
      })
      const key = keyOf(home, kind, { ...event, agent: call.agent })
      return new Question(home, { ...call, key }, isHalted).ask(event.canPrompt === true)
    }) ?? { outcome: 'unanswered' }
  )
}

/** Only its result shows that a call which was left to the agent's own prompt has run. */
function sentAfterPrompt(kind: AgentKind, result: HookEvent, env: Environment) {
  const [call] = judge(kind, { ...result, phase: 'call', results: [] }, env)
  const { leaks = [] } = settleSendings(withAnswer(call, 'approved'))
  return leaks.filter(({ exposure }) => exposure === 'sent')
}

/** Null where the call may have to wait and this caller cannot. Nothing has been recorded then. */
function enforce(
  kind: AgentKind,
  event: HookEvent,
  env: Environment,
  caller: Caller,
): Decision | null {
  const home = dataFolder(env)
  const [judged, masker] = judge(kind, event, env)
  let decision = judged
  if (decision.concerns && !caller.mayWait) return null
  // The warm guard never claims a call to ask about, so a claim on this one is for another verdict.
  if (!caller.mayRecord() && !decision.concerns)
    return withoutRecords(event, decision, home, masker)
  const recorder = new Recorder(home, kind, event, env, caller, masker)
  const { agent } = recorder
  const halts = new Halts(home, recorder.sessions)
  const findHalt = () => halts.onEitherForm(event.agent, masker, recorder.session)
  const allowed = logErrors('note answers to the agent’s prompt', () =>
    notePromptAnswers(home, kind, { ...event, agent }, masker),
  )
  if (allowed) recorder.leaks(sentAfterPrompt(kind, { ...event, cwd: allowed.cwd }, env))
  const reply = askUser(kind, event, decision, env, masker, () => findHalt() !== null)
  let halt = findHalt()

  if (halt) {
    decision = underHalt(event, decision)
    if (agent !== null) logErrors('pass a halt on', () => halts.passOn(halt!, agent))
  } else if (decision.halt !== undefined) {
    const reason = masker.field('reason')(decision.halt)
    if (agent !== null)
      halt = logErrors('halt the agent', () => halts.halt(agent, 'guard', reason)) ?? null
    decision = { ...decision, stop: HALTED }
  } else if (decision.concerns) {
    // A halt that was lifted again at once has ended the wait all the same.
    decision = withAnswer(
      decision,
      !reply || reply.outcome === 'halted' ? 'unanswered' : reply.outcome,
    )
  }

  decision = settleSendings(decision)

  // Where no reply ends the turn, only a refusal shows that the halt has taken hold.
  const hasHeld =
    decision.refusal !== undefined ||
    (decision.stop !== undefined && AGENTS[kind].capabilities.endsTurn)
  recorder.findings(decision, reply?.time)
  recorder.findings({ findings: newPolicyFaults(home, decision.faultyPolicies ?? []) })
  recorder.leaks(decision.leaks ?? [])
  recorder.activity(
    {
      verdict: decision.verdict,
      toolName: decision.toolName || undefined,
      touched: decision.touched?.length ? decision.touched : undefined,
      haltId: hasHeld ? halt?.id : undefined,
    },
    judged.summarize,
  )
  return decision
}

/** Exit 2 with a text is the one reply that blocks a call on every agent. */
function answerUnreadable(
  kind: AgentKind,
  event: HookEvent,
  cause: string,
  env: Environment,
  caller: Caller,
): Answer {
  const reason = uncheckedReason(cause, adviceFor(kind))
  // On these, exit 2 would lock out the user's prompts or keep the agent from stopping.
  const isHarmless = !['call', 'result', 'failure', 'batch'].includes(event.phase)
  logErrors('record an unreadable event', () => {
    const action = isHarmless ? 'warn' : 'block'
    const finding = {
      scanner: 'perch_guard',
      name: 'guard_error',
      severity: 'high',
      detail: cause,
      action,
    } as const
    if (caller.mayRecord())
      new Recorder(dataFolder(env), kind, event, env, caller, maskerOf(env)).findings({
        findings: [finding],
      })
  })
  if (isHarmless) return { exitCode: 1, stderr: `Perch could not check this event: ${cause}.\n` }
  const reply = AGENTS[kind].hook.replyUnchecked(event.phase, reason)
  return reply
    ? { exitCode: 0, stdout: JSON.stringify(reply) }
    : { exitCode: 2, stderr: `${reason}\n` }
}

/** `registeredAs` is the event that the installed command was registered for. Null only if the caller may not wait. */
export function runGuard(
  kind: AgentKind,
  registeredAs: string | undefined,
  read: () => string,
  env: Environment,
  caller: Caller,
): Answer | null {
  let event = readCommon({}, registeredAs ? phaseNamed(kind, registeredAs) : 'call')
  try {
    const payload = parsePayload(read())
    event = AGENTS[kind].hook.read(payload, phaseOf(kind, payload, registeredAs), env)
    // `perch doctor` asks for a verdict only. No agent can put this key at the top of an event.
    const decision =
      payload.perch_probe === true ? judge(kind, event, env)[0] : enforce(kind, event, env, caller)
    if (!decision) return null
    const reply = AGENTS[kind].hook.reply(event, decision)
    return { exitCode: 0, stdout: reply ? JSON.stringify(reply) : '' }
  } catch (error) {
    logUnexpected('read an event', error)
    return answerUnreadable(kind, event, causeOf(error), env, caller)
  }
}
