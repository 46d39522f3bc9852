import { readCommon } from '#shared/agents/hook-helpers'
import type { TrialResult } from '#shared/features/policy/api'
import { trialResult } from '#shared/features/policy/trial-result'
import { parseCall } from '#shared/guard/call'
import type { CheckContext } from '#shared/guard/context'
import { decide, failClosed, HALTED, underHalt } from '#shared/guard/decide'
import type { Decision, HookEvent } from '#shared/guard/event'
import { deedsOf, matchesOf } from '#shared/guard/own-rules'
import { readOwnRule } from '#shared/guard/read-risk-policy'
import type { OwnRule, Preset } from '#shared/guard/risk-policy'
import { messageOf } from '#shared/util/errors'
import { digestOf, type TrailStep } from '#shared/guard/trail'
import { libraries } from '../platform/app-libraries'
import { dataFolder, type Environment } from '../platform/places'
import { fingerprinter } from '../state/leak-files'
import { loadCheckContext } from './context'
import { withinDeadline } from './deadline'
import { createGuardHost } from './host'
import { causeOf } from './stdio'

const shellCall = (command: string, cwd: string) =>
  readCommon({ tool_name: 'Bash', tool_input: { command }, cwd }, 'call')

/** The guard with nothing written: what it would keep of each session stays in memory. */
export class Trial {
  private readonly blockedCalls = new Map<string | null, number>()
  private readonly trails = new Map<string | null, TrailStep[]>()
  private readonly hosts = new Set<string>()
  private readonly halted = new Set<string | null>()

  /** `preset` takes the place of the user's presets and responses. Own rules and repositories still count. */
  constructor(
    private readonly env: Environment,
    private readonly preset?: Preset | null,
  ) {}

  command(command: string, cwd: string): TrialResult {
    return this.event(shellCall(command, cwd))
  }

  event(event: HookEvent): TrialResult {
    const { agent } = event
    let decision = this.judge(event)
    if (this.halted.has(agent)) decision = underHalt(event, decision)
    else if (decision.halt !== undefined) decision = { ...decision, stop: HALTED }
    if (decision.refusal === undefined) this.learn(event, decision)
    if (agent !== null) {
      if (decision.halt !== undefined) this.halted.add(agent)
      if (event.phase === 'call' && decision.verdict === 'blocked' && !decision.concerns)
        this.blockedCalls.set(agent, (this.blockedCalls.get(agent) ?? 0) + 1)
    }
    return trialResult(decision, decision.halt !== undefined || this.halted.has(agent))
  }

  /** Tests a rule that need not be saved, or even named yet. */
  testRule(typed: OwnRule, command: string, cwd: string) {
    try {
      const rule = readOwnRule({ ...typed, name: typed.name.trim() || 'Test' }, 'The rule’s ')
      const host = createGuardHost(this.env)
      const event = shellCall(command, cwd)
      const deeds = deedsOf({ event, tool: event.toolName, call: parseCall(event, host) })
      const folder = host.resolve(cwd, rule.project ?? '.')
      return { problem: null, match: matchesOf(rule, deeds, folder, host)[0] ?? null }
    } catch (error) {
      return { problem: messageOf(error), match: null }
    }
  }

  private learn({ agent, project }: HookEvent, { lessons }: Decision): void {
    if (agent !== null && lessons?.steps.length)
      this.trails.set(agent, [...(this.trails.get(agent) ?? []), ...lessons.steps])
    for (const host of lessons?.hosts ?? []) this.hosts.add(`${project} ${host}`)
  }

  private judge(event: HookEvent): Decision {
    try {
      const context = this.contextFor(event)
      return withinDeadline(() => decide(event, context))
    } catch (error) {
      return failClosed(event, causeOf(error), '`perch doctor` shows how to repair this.')
    }
  }

  private contextFor({ agent, phase }: HookEvent): CheckContext {
    const { env, preset } = this
    const context = loadCheckContext(env, agent, libraries)
    context.host.blockedCalls = () => this.blockedCalls.get(agent) ?? 0
    const stored = context.session
    context.session = {
      trail: () => this.trails.get(agent) ?? [],
      knowsHost: (project, host) =>
        this.hosts.has(`${project} ${digestOf(host)}`) || stored.knowsHost(project, host),
    }
    context.leaks.fingerprint = fingerprinter(dataFolder(env), { mayMakeKey: false })
    if (!preset || phase !== 'call') return context
    return {
      ...context,
      riskPolicy: { ...context.riskPolicy, preset, responses: {}, projects: [] },
    }
  }
}
