import { canWithhold } from '#shared/agents/hook-event'
import { readCommon } from '#shared/agents/hook-helpers'
import { AGENTS, eventsIn, hookOwner, type AgentKind } from '#shared/agents/kinds'
import { HALTED, underHalt } from '#shared/guard/decide'
import type { Decision, HookEvent } from '#shared/guard/event'
import { dataFolder, type Environment } from '../platform/places'
import { noteChecked, withoutChecked } from './checked-results'
import { judge, NeedsOwnProcess } from './judge'
import { phaseNamed, readEvent, senderOf } from './read-event'
import { isFirstHook } from './twins'
import { NO_OBJECTION } from '#shared/guard/verdict'
import { answerUnchecked } from './unchecked'
import { newPolicyFaults } from './policy-faults'
import { Recorder } from './recorder'
import { logErrors, logUnexpected } from '../platform/errors'
import { Halts } from '../state/halts'
import { parsePayload, type Answer } from './stdio'
import { loadCheckContext } from './context'
import { libraries } from './masking'
import type { Caller } from './caller'
import { Sessions } from '../state/sessions'
import { withAnswer } from '#shared/guard/answers'
import { settleSendings } from '#shared/guard/sent/outcome'
import { describeCall, keyOf } from './approvals/describe-call'
import { notePromptAnswers } from './approvals/own-prompt'
import { Question, type Reply } from './approvals/question'
import type { Masker } from '#shared/detection/masker'
import { checkSize, LARGE_TEXT, SetAside } from '#shared/guard/large-results'
import { Trails } from '../state/trails'
import { answerProbe } from './probe'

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
  isFirst: () => boolean,
): Decision | null {
  const home = dataFolder(env)
  const [judged, masker] = judge(kind, event, env, caller.mayWait)
  let decision = judged
  if (decision.concerns && !caller.mayWait) return null
  // The warm guard never claims a call to ask about, so a claim on this one is for another verdict.
  if (!caller.mayRecord() && !decision.concerns)
    return withoutRecords(event, decision, home, masker)
  // The user is asked once, by the first hook, whose refusal is enough.
  if (!isFirst())
    return withoutRecords(event, decision.concerns ? NO_OBJECTION : decision, home, masker)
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
  const { lessons } = judged
  if (lessons && decision.refusal === undefined && decision.question === undefined)
    logErrors('remember what the session did', () =>
      new Trails(home).learn(agent, event.project, {
        ...lessons,
        steps: masker.record(lessons.steps),
      }),
    )

  // Where no reply ends the turn, only a refusal shows that the halt has taken hold.
  const hasHeld =
    decision.refusal !== undefined ||
    (decision.stop !== undefined && AGENTS[kind].capabilities.endsTurn && !event.isForeign)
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

/** `registeredAs` is the event that the installed command was registered for. Null only if the caller may not wait. */
export function runGuard(
  installed: AgentKind,
  registeredAs: string | undefined,
  read: () => string,
  env: Environment,
  caller: Caller,
): Answer | null {
  let kind = installed
  const home = dataFolder(env)
  let event = readCommon({}, registeredAs ? (phaseNamed(kind, registeredAs) ?? 'other') : 'call')
  try {
    const input = read()
    const payload = parsePayload(input)
    kind = senderOf(installed, payload)
    const { hook } = AGENTS[kind]
    const through = hookOwner(kind) === hookOwner(installed) ? undefined : installed
    const whole = (event = { ...readEvent(kind, payload, registeredAs, env), through })
    const isFirst = () => !hook.borrows || isFirstHook(home, installed, payload)
    const isLarge = input.length > LARGE_TEXT
    const aside = new SetAside()
    if (isLarge) {
      event = aside.takeFrom(event.phase === 'batch' ? withoutChecked(home, event) : event, hook)
      checkSize(event, input.length)
    }
    // `perch doctor` asks for a verdict only. No agent can put this key at the top of an event.
    const { perch_probe: probe } = payload
    const decision =
      probe === true || probe === 'alert'
        ? answerProbe(kind, event, probe === 'alert', env, caller)
        : enforce(kind, event, env, caller, isFirst)
    if (!decision) return null
    if (isLarge && canWithhold(event) && eventsIn(kind, 'batch').length > 0)
      logErrors('note a checked result', () => noteChecked(home, whole))
    const replacement = decision.replacement && { value: aside.putBack(decision.replacement.value) }
    const reply = hook.reply(event, { ...decision, replacement })
    return { exitCode: 0, stdout: reply ? JSON.stringify(reply) : '' }
  } catch (error) {
    if (error instanceof NeedsOwnProcess) return null
    logUnexpected('read an event', error)
    return answerUnchecked(kind, event, error, env, caller)
  }
}
