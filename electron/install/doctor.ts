import { statSync } from 'node:fs'
import type { Protection } from '#shared/features/protection/api'
import { callEventOf, type AgentKind } from '#shared/agents/kinds'
import { describeFileError, messageOf } from '#shared/util/errors'
import { dataFolder, type Environment } from '../platform/places'
import { ignoreErrors } from '../platform/errors'
import { loadPolicy } from '../state/policy-file'
import { loadRiskPolicy } from '../state/risk-policy-file'
import { loadTripwires } from '../state/tripwire-file'
import { hookGroups, isIntact, missingEvents, perchHooksIn } from './hook-entries'
import { trustProblems } from './hook-trust'
import { presentInstalls } from './installer'
import { isGuardCurrent } from './launcher'
import { launcherPath } from './launcher-path'
import { offSwitches } from './off-switches'
import { probe } from './probe'
import { orEmpty, readSettings, whyAgentIgnores } from './settings-file'
import { hookFile } from './settings-places'

/** The window asks often, and a test starts a process. */
const TEST_KEPT_MS = 60_000

interface Examination {
  retest: boolean
  lastCalledAt: number | null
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
    { retest, lastCalledAt, projects }: Examination,
  ): Promise<Protection> {
    const recorded = presentInstalls(this.env).filter((install) => install.tool === kind)
    const installs = [...new Set([null, ...recorded.map(({ project }) => project)])].flatMap(
      (project) => {
        const file = hookFile(kind, this.env, project)
        const problems = this.fileProblems(
          kind,
          file,
          project,
          recorded.some((install) => install.file === file),
        )
        return problems ? [{ file, project, problems }] : []
      },
    )
    const result = {
      tool: kind,
      lastCalledAt,
      installs: installs.map(({ file, project }) => ({ file, project })),
    }
    if (installs.length === 0)
      return { ...result, state: 'not-installed', passedTest: null, problems: [] }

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
    ]
    if (stateProblem) problems.push(stateProblem)
    else if (fault) problems.push(`The hook failed its test: ${fault}. ${repair}`)
    else if (!isCurrent)
      problems.push(`The installed guard is from another version of Perch. ${repair}`)

    // Any edit could have made the agent drop the file, so only a call since then is proof.
    const editedAt = Math.max(
      installedAt,
      ...installs.map(({ file }) => ignoreErrors(() => statSync(file).mtimeMs) ?? 0),
    )
    const wasCalled = lastCalledAt !== null && lastCalledAt >= Math.floor(editedAt)
    return {
      ...result,
      state: problems.length > 0 ? 'broken' : wasCalled ? 'protected' : 'unconfirmed',
      passedTest: fault === null,
      problems,
    }
  }

  /** Null when the file neither has the hook nor is meant to. */
  private fileProblems(
    kind: AgentKind,
    file: string,
    project: string | null,
    isExpected: boolean,
  ): string[] | null {
    try {
      const text = orEmpty(readSettings(file))
      const found = perchHooksIn(text)
      if (found.length === 0 && !isExpected) return null
      const groups = hookGroups(kind, launcherPath(this.env))
      const intact = found.filter((hook) => isIntact(hook, groups))
      const missing = missingEvents(found, groups)
      const repair = `Run \`perch install ${kind}${project === null ? '' : ` --project ${project}`}\`.`
      if (found.length === 0) return [`The hook has gone from ${file}. ${repair}`]
      if (missing.length > 0)
        return [`The hook in ${file} is missing or altered for ${missing.join(', ')}. ${repair}`]
      const ignored = whyAgentIgnores(kind, file, text)
      if (ignored) return [ignored]
      return trustProblems(kind, this.env, file, intact)
    } catch (error) {
      return isExpected ? [`${file} cannot be read: ${describeFileError(error)}.`] : null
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
    // The very command that the settings hold if they are intact, and never one that they merely claim.
    const [{ command }] = hookGroups(kind, launcherPath(this.env))[callEventOf(kind)]!.hooks
    const fault = probe(kind, command, this.env)
    this.tests.set(kind, { key, time: Date.now(), fault })
    return fault
  }
}
