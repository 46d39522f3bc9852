import { createInterface } from 'node:readline/promises'
import { CommanderError, type Command } from 'commander'
import { typedCall } from '#shared/api/contract'
import { dispatcherFor } from '#shared/api/dispatch'
import { messageOf, UserError } from '#shared/util/errors'
import { printable } from '#shared/util/printable'
import { haltHandlers, NOT_ENFORCED } from '#electron/host/halt-handlers'
import { idsOfSessionFiles } from '#electron/state/session-files'
import { sessionName } from '#electron/state/session-names'
import { Halts } from '#electron/state/halts'
import { Sessions, type Session } from '#electron/state/sessions'
import { agentsNicknamed } from '#electron/monitor/db/nicknames'
import { dataFolder } from '#electron/platform/places'
import { isSameProcessRunning } from '#electron/platform/processes'
import { terminationInWords } from '#shared/features/agents/api'
import { findAgent } from '../agent-id'
import { EXIT, print, warn } from '../output'
import { withSession } from '../session'
import { logUnexpected } from '#electron/platform/errors'
import { maskerFor } from '#electron/state/app-masker'
import { STAND_IN_PREFIX } from '#shared/detection/masker'

interface Options {
  all?: boolean
  reason?: string
  terminate?: boolean
  yes?: boolean
}

const AGENT_HELP = 'its id, a unique start of it, its short id or its nickname'
const call = typedCall((method, input) =>
  dispatcherFor(haltHandlers(process.env), logUnexpected)(method, input, 'cli'),
)
const sessions = () => new Sessions(dataFolder(process.env))

const nameOf = (id: string) =>
  printable(sessions().get(id) ? sessionName(dataFolder(process.env), id) : id)

/** Null for all. The guard's own files are asked first, so that halting needs no database. */
async function chosenAgent(
  typed: string | undefined,
  { all }: Options,
  command: Command,
): Promise<string | null> {
  if ((typed === undefined) === !all) command.error('error: name one agent, or give --all')
  if (typed === undefined) return null
  const halted = new Halts(dataFolder(process.env), sessions())
    .entries()
    .flatMap(({ agent }) => agent ?? [])
  const ids = new Set([
    ...sessions()
      .all()
      .map(({ id }) => id),
    ...idsOfSessionFiles(dataFolder(process.env)),
    ...halted,
  ])
  if (!ids.has(typed) && [...ids].some((id) => id.startsWith(STAND_IN_PREFIX))) {
    const standIn = maskerFor(dataFolder(process.env)).standIn(typed)
    if (ids.has(standIn)) return standIn
  }
  const known = new Map([...ids].map((id) => [id, { id }]))
  if (!ids.has(typed))
    for (const named of agentsNicknamed(dataFolder(process.env), typed)) known.set(named.id, named)
  const agent =
    findAgent([...known.values()], typed) ??
    (await withSession(async ({ store }) => findAgent(store.agents.recent(-1), typed)))
  if (!agent) throw new UserError(`No agent matches "${typed}". \`perch agents\` lists them.`)
  return agent.id
}

function notHalted(error: unknown): never {
  if (error instanceof CommanderError) throw error
  throw new UserError(
    `NOT HALTED: ${messageOf(error)}\n\`perch halt --all\` needs no agent’s name.`,
  )
}

async function isConfirmed(targets: Session[], { yes }: Options): Promise<boolean> {
  // In a script, the flag itself is the confirmation.
  if (yes || !process.stdin.isTTY) return true
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await terminal.question(
    `Terminate ${targets.map(({ id }) => nameOf(id)).join(', ')} and any running command? [y/N] `,
  )
  terminal.close()
  return /^y(es)?$/i.test(answer.trim())
}

async function terminate(agent: string | null, options: Options): Promise<void> {
  const targets = sessions()
    .all()
    .filter(({ id, hasEnded, process }) =>
      agent === null ? !hasEnded && (!process || isSameProcessRunning(process)) : id === agent,
    )
  if (targets.length === 0 || !(await isConfirmed(targets, options)))
    return print('Nothing was terminated.')
  for (const { id } of targets) {
    try {
      const { pid, hasEnded } = await call('halts.terminate', { agent: id, reason: options.reason })
      await print(`Sent SIGTERM to ${nameOf(id)} (pid ${pid}).`)
      if (!hasEnded) throw new UserError(terminationInWords(pid, hasEnded))
    } catch (error) {
      warn(`${nameOf(id)}: ${messageOf(error)}`)
      process.exitCode = EXIT.failed
    }
  }
}

export function addHaltCommands(program: Command): void {
  program
    .command('halt')
    .description('make the guard refuse an agent’s every action until it is resumed')
    .argument('[agent]', AGENT_HELP)
    .option('--all', 'every guarded agent, also those started later')
    .option('--reason <text>', 'keep a reason in the audit trail')
    .option('--terminate', 'also end its process, and with it any running command')
    .option('--yes', 'terminate without asking')
    .action(async (typed: string | undefined, options: Options, command: Command) => {
      const agent = await chosenAgent(typed, options, command).catch(notHalted)
      const { warning } = await call('halts.halt', { agent, reason: options.reason })
      if (warning)
        warn(warning === NOT_ENFORCED ? `${warning} See \`perch install --help\`.` : warning)
      else if (agent !== null)
        await print(`${nameOf(agent)} is held: its next action will be refused.`)
      else
        await print(
          'All guarded agents are held, also those started later: their next actions will be refused.',
        )
      if (options.terminate) await terminate(agent, options)
    })

  program
    .command('resume')
    .description('lift a halt; the agent goes on at its next prompt')
    .argument('[agent]', AGENT_HELP)
    .option('--all', 'lift every halt')
    .action(async (typed: string | undefined, options: Options, command: Command) => {
      const agent = await chosenAgent(typed, options, command)
      const { wasHalted } = await call('halts.resume', { agent })
      if (agent === null) await print(wasHalted ? 'All halts are lifted.' : 'No agent was halted.')
      else await print(`${nameOf(agent)} ${wasHalted ? 'is resumed' : 'was not halted'}.`)
    })
}
