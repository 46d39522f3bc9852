import { existsSync } from 'node:fs'
import type { Halt } from '#shared/features/agents/api'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { describeFileError, UserError } from '#shared/util/errors'
import { AGENTS } from '#shared/agents/kinds'
import { dataFolder, type Environment } from '../platform/places'
import { presentInstalls } from '../install/installer'
import { launcherPath } from '../install/launcher-path'
import { ignoreErrors, logError, logErrors } from '../platform/errors'
import { Halts } from '../state/halts'
import { recordAction } from '../state/logs'
import { storableNote } from '../state/app-masker'
import { Sessions, type Session } from '../state/sessions'
import { checkInstallList } from '../install/install-list'
import { hasSessionFile } from '../state/session-files'
import { isCovered } from '../install/coverage'
import { isSameProcessRunning } from '../platform/processes'
import { sessionName } from '../state/session-names'
import { waitForEnd, whyNotTerminate } from './terminate'
import { descendantsOf, terminateProcess } from '../platform/kill'

export const NOT_GUARDED = `Perch knows this agent only from logs, so it cannot halt it. Install the guard (in Settings, or with \`perch install --all\`) and start the agent again.`

export const NOT_ENFORCED =
  'The halt is in place, but the guard is not installed, so nothing enforces it yet.'

export const PROCESS_UNKNOWN =
  'Its session file is damaged, so its process is unknown until its next action.'

/** These use files only, and run in the host or command itself: a halt never waits for the monitor. */
export function haltHandlers(env: Environment): Handlers<MethodsOf<'halts'>> {
  const home = dataFolder(env)
  const sessions = new Sessions(home)
  const halts = new Halts(home, sessions)

  function isInstalled(): boolean {
    const hasLauncher = existsSync(launcherPath(env))
    // Sessions without any launcher come from a hook that the user set up by hand.
    const isSetUpByHand = !hasLauncher && sessions.all().length > 0
    const isListDamaged = !ignoreErrors(() => (checkInstallList(env), true))
    return presentInstalls(env).length > 0 || isSetUpByHand || (isListDamaged && hasLauncher)
  }

  const running = () =>
    sessions
      .all()
      .filter(({ hasEnded, process }) => !hasEnded && (!process || isSameProcessRunning(process)))

  function warningFor({ id, agent }: Halt): string | null {
    const targets = agent === null ? running() : [sessions.get(agent) ?? []].flat()
    const uncovered = targets.filter((session) => !isCovered(session, env))
    if (!isInstalled() && uncovered.length === targets.length) return NOT_ENFORCED
    if (uncovered.length > 0)
      return `The halt is in place, but no working hook guards ${uncovered.map((session) => sessionName(home, session.id)).join(', ')}, so nothing enforces it there.`
    return halts.entries().some((entry) => entry.id === id)
      ? null
      : 'The halt is in place, but the disk had no room for its time and reason.'
  }

  const halt: Handlers<'halts.halt'>['halts.halt'] = ({ agent, reason }, origin) => {
    if (agent !== null && !hasSessionFile(home, agent))
      throw new UserError(`${NOT_GUARDED} An agent on another machine can only be halted there.`)
    try {
      const made = halts.halt(agent, origin, storableNote(home, reason))
      return {
        ...made,
        warning: logErrors('see whether a halt can take hold', () => warningFor(made)) ?? null,
      }
    } catch (error) {
      logError('write a halt', error)
      throw new UserError(
        `NOT HALTED: the halt could not be written in ${home} (${describeFileError(error)}). Stop the agent in its own terminal.`,
      )
    }
  }

  return {
    'halts.halt': halt,
    'halts.resume'({ agent, keepOwn }, origin) {
      try {
        const wasHalted = halts.resume(agent, origin, keepOwn)
        return { wasHalted, kept: halts.ofSingleAgents().length }
      } catch (error) {
        logError('lift a halt', error)
        throw new UserError(
          `Still halted: the halt could not be lifted in ${home} (${describeFileError(error)}).`,
        )
      }
    },
    'halts.list'() {
      const entries = halts.entries()
      const isHeld = (session: Session) =>
        halts.on(session.id, session, entries) && isCovered(session, env)
      return {
        all: halts.ofAll(entries),
        agents: halts.ofSingleAgents(entries),
        held: entries.length > 0 ? running().filter(isHeld).length : 0,
        exempt: entries.filter(({ name }) => name.startsWith('exempt-')).length,
      }
    },

    async 'halts.terminate'({ agent, reason }, origin) {
      // Halted first, so that it stays stopped if it is continued, or if no signal can be sent.
      if (halts.on(agent, sessions.get(agent))?.agent !== agent)
        await halt({ agent, reason }, origin)
      const session = sessions.get(agent)
      if (!session) throw new UserError(`It is halted, but was not terminated. ${PROCESS_UNKNOWN}`)
      const obstacle = whyNotTerminate(session, sessions.all())
      if (obstacle) throw new UserError(`It is halted, but was not terminated. ${obstacle}`)
      const { pid } = session.process!
      // Listed first, since they get another parent once the agent has gone.
      const commands = AGENTS[session.tool].process.leavesCommands ? descendantsOf(pid) : []
      terminateProcess(pid)
      for (const command of commands) ignoreErrors(() => terminateProcess(command))
      const hasEnded = await waitForEnd(session.process!)
      recordAction(home, {
        type: 'terminate',
        origin,
        subject: { agent, pid, hasEnded },
        note: storableNote(home, reason),
      })
      return { pid, hasEnded }
    },
  }
}
