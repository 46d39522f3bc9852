import { existsSync, mkdirSync, readlinkSync, realpathSync, rmSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { z } from 'zod'
import type { ActionOrigin } from '#shared/api/events'
import type { InstallPlan, InstallTarget } from '#shared/features/protection/api'
import { AGENT_KINDS } from '#shared/agents/kinds'
import { describeFileError, UserError } from '#shared/util/errors'
import { dataFolder, makeDataFolder, type Environment } from '../platform/places'
import { StateFile } from '../platform/state-file'
import { ignoreErrors, logErrors } from '../platform/errors'
import { recordAction } from '../state/logs'
import { RiskPolicyEditor } from '../state/risk-policy-editor'
import { hookGroups, perchHooksIn, withHooks, withoutHooks } from './hook-entries'
import { writeLauncher } from './launcher'
import { launcherPath } from './launcher-path'
import { EMPTY, orEmpty, readSettings, whyAgentIgnores } from './settings-file'
import { hookFile, installsPath } from './settings-places'
import { writeAtomically } from '../platform/atomic-write'
import { whileLocked } from '../platform/change-lock'

const installs = z.object({
  version: z.literal(1),
  installs: z.array(
    z.object({
      tool: z.enum(AGENT_KINDS),
      project: z.string().nullable(),
      file: z.string(),
      time: z.number(),
      createdFile: z.boolean(),
    }),
  ),
})
export type Install = z.infer<typeof installs>['installs'][number]

const installsFile = (env: Environment) =>
  new StateFile(installsPath(env), installs, { version: 1, installs: [] })

/** A damaged list must not stand between a locked-out user and `perch uninstall`. */
export const recordedInstalls = (env: Environment) =>
  logErrors('read the list of installs', () => installsFile(env).read().installs) ?? []

/** A project that was deleted has no agent left to guard. */
export const presentInstalls = (env: Environment) =>
  recordedInstalls(env).filter(({ project }) => project === null || existsSync(project))

/** Where a link leads, even if nothing is there yet. */
function targetOf(file: string): string {
  return (
    ignoreErrors(() => realpathSync(file)) ??
    ignoreErrors(() => resolve(dirname(file), readlinkSync(file))) ??
    file
  )
}

/** Adds Perch's hooks to one settings file, or takes them out. */
export class Installer {
  private readonly file: string
  /** Beside the file, not in the data folder, because settings can hold API keys. */
  private readonly backup: string
  private readonly groups

  constructor(
    private readonly env: Environment,
    private readonly target: InstallTarget,
  ) {
    const { tool: kind, project } = target
    this.file = hookFile(kind, env, project)
    this.backup = `${this.file}.perch-backup`
    this.groups = hookGroups(kind, launcherPath(env))
  }

  install(guardBundle: string, origin: ActionOrigin, isDryRun: boolean): InstallPlan {
    this.checkProject()
    return this.changing(isDryRun, () => {
      const current = readSettings(this.file)
      const next = withHooks(orEmpty(current), this.groups)
      // A repair keeps the backup from before Perch.
      const isFirst = current !== null && perchHooksIn(orEmpty(current)).length === 0
      const risks = new RiskPolicyEditor(this.env, origin)
      const preset = risks.presetForInstall()
      const plan = { ...this.planFor(current, next), backup: isFirst ? this.backup : null, preset }
      if (isDryRun) return plan

      makeDataFolder(dataFolder(this.env))
      writeLauncher(this.env, guardBundle)
      const earlier = this.recorded()
      if (next !== current) {
        if (isFirst) writeAtomically(this.backup, current, { mode: 0o600 })
        this.write(next)
        recordAction(dataFolder(this.env), {
          type: 'install',
          origin,
          subject: { ...this.target, file: this.file, preset: preset ?? undefined },
        })
      }
      if (preset) risks.chooseWithInstall(preset)
      if (next !== current || !earlier) {
        this.remember({
          ...this.target,
          file: this.file,
          time: Date.now(),
          createdFile: current === null || (!isFirst && earlier?.createdFile === true),
        })
      }
      return plan
    })
  }

  uninstall(origin: ActionOrigin, isDryRun: boolean): InstallPlan {
    if (!this.recorded()) this.checkProject()
    return this.changing(isDryRun, () => {
      const current = readSettings(this.file)
      const next = current === null ? null : this.restored(current)
      const plan = this.planFor(current, next)
      if (isDryRun) return plan

      // Forgotten first, so that the monitor never takes this for tampering.
      if (this.recorded()) logErrors('forget an install', () => this.remember(null))
      if (next === current) return plan
      if (next === null) rmSync(targetOf(this.file))
      else this.write(next)
      if (next === logErrors('read the settings’ backup', () => readSettings(this.backup)))
        rmSync(this.backup, { force: true })
      recordAction(dataFolder(this.env), {
        type: 'uninstall',
        origin,
        subject: { ...this.target, file: this.file },
      })
      return plan
    })
  }

  private checkProject(): void {
    const { project } = this.target
    if (project !== null && !ignoreErrors(() => statSync(project).isDirectory()))
      throw new UserError(`${project} is not a folder.`)
  }

  private restored(current: string): string | null {
    if (perchHooksIn(orEmpty(current)).length === 0) return current
    const createdFile = this.recorded()?.createdFile
    const backup = createdFile
      ? null
      : (logErrors('read the settings’ backup', () => readSettings(this.backup)) ?? null)
    const original =
      ignoreErrors(() => withHooks(orEmpty(backup), this.groups) && orEmpty(backup)) ?? EMPTY
    const isUntouched = withHooks(original, this.groups) === current
    if (isUntouched && createdFile) return null
    return isUntouched && backup !== null ? backup : withoutHooks(current, original)
  }

  private planFor(current: string | null, next: string | null): InstallPlan {
    const change =
      next === current ? 'none' : current === null ? 'create' : next === null ? 'delete' : 'edit'
    // Only Perch's own entries are shown: the rest of the file can hold secrets.
    return {
      file: this.file,
      change,
      backup: null,
      preset: null,
      hooks: withHooks(EMPTY, this.groups),
      warning: whyAgentIgnores(this.target.tool, this.file, orEmpty(next)),
    }
  }

  private write(text: string): void {
    const path = targetOf(this.file)
    mkdirSync(dirname(path), { recursive: true })
    writeAtomically(path, text, { mode: existsSync(path) ? statSync(path).mode & 0o7777 : 0o600 })
  }

  private recorded(): Install | undefined {
    return recordedInstalls(this.env).find(({ file }) => file === this.file)
  }

  private remember(install: Install | null): void {
    const others = recordedInstalls(this.env).filter(({ file }) => file !== this.file)
    installsFile(this.env).write({ version: 1, installs: install ? [...others, install] : others })
  }

  /** The lock covers the agent's settings and the launcher too. */
  private changing(isDryRun: boolean, work: () => InstallPlan): InstallPlan {
    let hasBegun = false
    const begin = () => ((hasBegun = true), work())
    try {
      if (isDryRun) return work()
      try {
        return whileLocked(installsPath(this.env), begin)
      } catch (error) {
        // A data folder that cannot be written must not keep a locked-out user from uninstalling.
        if (hasBegun) throw error
        return work()
      }
    } catch (error) {
      throw new UserError(
        `Cannot change ${this.file}: ${describeFileError(error)}. It was left as it is.`,
      )
    }
  }
}
