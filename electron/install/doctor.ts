import { statSync } from 'node:fs'
import type { Protection } from '#shared/features/protection/api'
import { callEventOf, type AgentKind } from '#shared/agents/kinds'
import { describeFileError, messageOf } from '#shared/util/errors'
import { dataFolder, type Environment } from '../platform/places'
import { ignoreErrors } from '../platform/errors'
import { loadPolicy } from '../state/policy-file'
import { loadRiskPolicy } from '../state/risk-policy-file'
import { loadTripwires } from '../state/tripwire-file'
import { hookCommand } from './hook-command'
import { hookFormatOf } from './hook-format'
import { isOnMachine } from './detect'
import { trustProblems } from './hook-trust'
import { presentInstalls } from './installer'
import { isGuardCurrent } from './launcher'
import { launcherPath } from './launcher-path'
import { isInProject } from './coverage'
import { offSwitches, offVariables } from './off-switches'
import { probe } from './probe'
import { orEmpty, readSettings, whyAgentIgnores } from './settings-file'
import { hookFile } from './settings-places'

/** The window asks often, and a test starts a process. */
const TEST_KEPT_MS = 60_000

interface Examination {
  retest: boolean
  lastCalledAt: number | null
  /** The latest call from each project. */
  callsByProject: Map<string, number>
  /** Folders whose own settings may switch the hook off. */
  projects: string[]
}

/** Finds out whether an agent is really protected, and changes nothing. */
export class Doctor {
  private readonly tests = new Map<
    AgentKind,
    { key: string; time: number; fault: Promise<string | null> }
  >()

  constructor(
    private readonly env: Environment,
    private readonly guardBundle: string,
  ) {}

  async examine(
    kind: AgentKind,
    { retest, lastCalledAt, callsByProject, projects }: Examination,
  ): Promise<Protection> {
    const recorded = presentInstalls(this.env).filter((install) => install.tool === kind)
    const installs = [...new Set([null, ...recorded.map(({ project }) => project)])].flatMap(
      (project) => {
        const file = hookFile(kind, this.env, project)
        const found = this.fileProblems(
          kind,
          file,
          project,
          recorded.some((install) => install.file === file),
        )
        return found ? [{ file, project, ...found }] : []
      },
    )
    const result = {
      tool: kind,
      isFound: lastCalledAt !== null || isOnMachine(kind, this.env),
      lastCalledAt,
      installs: installs.map(({ file, project }) => {
        // Any edit could have made the agent drop the file, so only a call since then is proof.
        const editedAt = Math.max(
          recorded.find((install) => install.file === file)?.time ?? 0,
          Math.floor(ignoreErrors(() => statSync(file).mtimeMs) ?? 0),
        )
        const guards = (folder: string) =>
          project === null
            ? !installs.some((other) => other.project && isInProject(folder, other.project))
            : isInProject(folder, project)
        const isConfirmed = [...callsByProject].some(
          ([folder, time]) => time >= editedAt && guards(folder),
        )
        return { file, project, isConfirmed }
      }),
    }
    if (installs.length === 0)
      return { ...result, state: 'not-installed', passedTest: null, problems: [], repair: null }

    const installedAt = Math.max(0, ...recorded.map(({ time }) => time))
    const stateProblem = this.stateProblem()
    const isCurrent = isGuardCurrent(this.env, this.guardBundle)
    const fault = await this.test(kind, `${installedAt} ${stateProblem} ${isCurrent}`, retest)
    const repair = `Run \`perch install ${kind}\` to repair it.`
    const problems = [
      ...installs.flatMap((install) => install.problems),
      ...offSwitches(kind, this.env, [
        ...projects,
        ...recorded.flatMap(({ project }) => project ?? []),
      ]),
      ...offVariables(kind, this.env),
    ]
    if (stateProblem) problems.push(stateProblem)
    else if (fault) problems.push(`The hook failed its test: ${fault}. ${repair}`)
    else if (!isCurrent)
      problems.push(`The installed guard is from another version of Perch. ${repair}`)

    const wasCalled = result.installs.every(({ isConfirmed }) => isConfirmed)
    const needsNewGuard = !stateProblem && (fault !== null || !isCurrent)
    const toRepair = installs.find(({ isReparable }) => isReparable || needsNewGuard)
    return {
      ...result,
      state: problems.length > 0 ? 'broken' : wasCalled ? 'protected' : 'unconfirmed',
      passedTest: fault === null,
      repair: toRepair ? { project: toRepair.project } : null,
      problems,
    }
  }

  /** Null when the file neither has the hook nor is meant to. */
  private fileProblems(
    kind: AgentKind,
    file: string,
    project: string | null,
    isExpected: boolean,
  ): { problems: string[]; isReparable?: boolean } | null {
    try {
      const text = orEmpty(readSettings(file))
      const format = hookFormatOf(kind, this.env)
      if (!format.has(text) && !isExpected) return null
      const { missing, intact } = format.examine(text)
      const repair = `Run \`perch install ${kind}${project === null ? '' : ` --project ${project}`}\`.`
      if (!format.has(text))
        return { problems: [`The hook has gone from ${file}. ${repair}`], isReparable: true }
      if (missing.length > 0)
        return {
          problems: [
            `The hook in ${file} is missing or altered for ${missing.join(', ')}. ${repair}`,
          ],
          isReparable: true,
        }
      const ignored = whyAgentIgnores(kind, file, text)
      return { problems: ignored ? [ignored] : trustProblems(kind, this.env, file, intact) }
    } catch (error) {
      return isExpected
        ? { problems: [`${file} cannot be read: ${describeFileError(error)}.`] }
        : null
    }
  }

  private stateProblem(): string | null {
    const checks = [
      [loadPolicy, 'run `perch policy reset`'],
      [loadRiskPolicy, 'run `perch policy reset`'],
      [loadTripwires, 'delete it, which revokes every tripwire'],
    ] as const
    for (const [load, lastResort] of checks) {
      try {
        load(dataFolder(this.env))
      } catch (error) {
        return `Every tool is blocked, because the guard ${messageOf(error)}. Repair the file, or ${lastResort}.`
      }
    }
    return null
  }

  private test(kind: AgentKind, key: string, retest: boolean): Promise<string | null> {
    const last = this.tests.get(kind)
    if (!retest && last?.key === key && Date.now() - last.time < TEST_KEPT_MS) return last.fault
    // The launcher that intact settings lead to, and never a command that they merely claim.
    const command = hookCommand(kind, callEventOf(kind), launcherPath(this.env))
    const fault = probe(kind, command, this.env)
    this.tests.set(kind, { key, time: Date.now(), fault })
    return fault
  }
}
