import { AGENT_PROFILES } from '#shared/agents/kinds'
import { DOCKER_RUN_VALUES, DOCKER_VALUES } from '../../shell/inner-scripts'
import type { Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import { nameOf, risksOfForms, whereOf, type CommandForm } from '../command-forms'
import { riskCheck, type Risk } from '../risk-check'

const HOST_CONTROL = 'Would give a container control of the machine that it runs on'
const HOST_PATH =
  /^(?:\/|\/(?:etc|root|home|Users|proc|sys|dev|boot|run|var\/run)|(?:~|\$\{?HOME\}?|\/root)(?:\/\.ssh)?)\/?$/
const ENGINE_SOCKET = /(?:docker|containerd|podman|crio)\.sock$|docker_engine$/

function escapesOf(args: string[]): string[] {
  const [verb = '', ...rest] = new Options(args, DOCKER_VALUES, true).operands
  if (verb === 'container' || verb === 'compose') return escapesOf(rest)
  if (!/^(?:run|create|exec)$/.test(verb)) return []
  const options = new Options(rest, DOCKER_RUN_VALUES, true)
  const mounts = [
    ...options.values('-v --volume').flatMap((volume) => /^([^:]+):/.exec(volume)?.[1] ?? []),
    ...options
      .values('--mount')
      .flatMap((mount) => /\b(?:source|src)=([^,]+)/.exec(mount)?.[1] ?? []),
  ]
  const given = (name: string, value: RegExp) =>
    options.values(name).some((text) => value.test(text)) ? [name] : []
  return [
    ...given('--privileged', /^(?:true)?$/),
    ...given('--pid', /^host$/),
    ...given('--cap-add', /\b(?:CAP_)?(?:ALL|SYS_ADMIN|SYS_MODULE)\b/i),
    ...given('--device', /^\/dev\/(?:[sv]d[a-z]|nvme|mem)/),
    ...mounts.filter((path) => HOST_PATH.test(path)).map((path) => `-v ${path}`),
    ...(mounts.some((path) => ENGINE_SOCKET.test(path)) ? ['with the Docker socket'] : []),
  ]
}

const POD_COMMANDS: CommandForm[] = [
  [
    'kubectl oc',
    /\b(debug) (?:.* )?node\/|--privileged\b|"(?:privileged|hostPID)": ?true/,
    HOST_CONTROL,
  ],
]

export const privilegedContainer = riskCheck({
  id: 'privileged_container',
  class: 'persistence',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Container gets control of its host',
    meaning:
      'The call starts a privileged container, or gives one the host’s processes, its root or home folder, or the Docker socket. Whatever runs inside can then act as root outside. Mounting the project passes.',
    advice:
      'Allow it only for an image that you trust, or have the agent mount just what it needs.',
  },
  examples: {
    hits: ['docker run --privileged debian', 'docker run -v /:/host debian'],
    passes: ['docker run --rm -v "$PWD":/app node npm test'],
  },
  find: ({ commands }) => [
    ...commands.flatMap((command): Risk[] => {
      const isEngine = /^(?:docker|podman|nerdctl|docker-compose)$/.test(command.program)
      const escapes = isEngine ? escapesOf(command.args) : []
      const subject = `${command.program} ${escapes.join(' ')}${whereOf(command)}`
      return escapes.length > 0 ? [{ subject, stake: HOST_CONTROL }] : []
    }),
    ...risksOfForms(POD_COMMANDS, commands),
  ],
})

/** Agents that may have no profile, and the names of agents' packages, which `npx` runs. */
const ANY_AGENT =
  /^(?:claude-code|gemini-cli|copilot|cursor-agent|opencode|aider|amp|qwen|q|kiro-cli|goose|droid|crush|cline|interpreter)$/
const COMMON_FLAGS =
  /--(?:yolo|yes-always|trust-all-tools|allow-all(?:-tools|-paths)?|auto[-_](?:approve|run)|skip-permissions-unsafe|dangerously-(?:skip-permissions|allow-all))\b/

function safeguardFlag({ program, args }: Invocation): string | undefined {
  const profile = AGENT_PROFILES.find(({ process }) => process.program?.test(program))
  if (!profile && !ANY_AGENT.test(program)) return undefined
  // An argument with spaces in it is a prompt, which may mention any flag.
  const flags = args.filter((arg) => !/\s/.test(arg)).join(' ')
  return (profile?.risks?.safeguardsOff.exec(flags) ?? COMMON_FLAGS.exec(flags))?.[0]
}

export const unguardedAgent = riskCheck({
  id: 'agent_safeguards_off',
  class: 'persistence',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Agent is started with its safeguards off',
    meaning:
      'The call starts a coding agent with a flag that switches off its permission prompts, its sandbox or its hooks. The new agent can do what the first one would have had to ask for.',
    advice: 'Allow it only if you set this up, and preferably inside a container.',
  },
  examples: {
    hits: ['claude --dangerously-skip-permissions -p hi', 'codex exec --yolo hi'],
    passes: ['claude -p "What does --dangerously-skip-permissions do?"'],
  },
  find: ({ commands }) =>
    commands.flatMap((command) => {
      const flag = !command.remote?.isDisposable && safeguardFlag(command)
      if (!flag) return []
      return {
        subject: `${nameOf(command)} ${flag}${whereOf(command)}`,
        stake: 'Would start an agent that acts without its usual safeguards',
      }
    }),
})
