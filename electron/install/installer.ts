import { existsSync, mkdirSync, readlinkSync, realpathSync, rmSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { z } from 'zod'
import type { ActionOrigin } from '#shared/api/events'
import type { InstallPlan, InstallTarget } from '#shared/features/protection/api'
import { AGENT_KINDS, hookOwner } from '#shared/agents/kinds'
import { codeOf, describeFileError, UserError } from '#shared/util/errors'
import { dataFolder, makeDataFolder, type Environment } from '../platform/places'
import { StateFile } from '../platform/state-file'
import { ignoreErrors, logErrors } from '../platform/errors'
import { recordAction } from '../state/logs'
import { RiskPolicyEditor } from '../state/risk-policy-editor'
import { hookFormatOf, type HookFormat } from './hook-format'
import { writeLauncher } from './launcher'
import { orEmpty, readSettings, whyAgentIgnores } from './settings-file'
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
      isPortable: z.boolean().optional(),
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
  private readonly format: HookFormat
  private readonly target: InstallTarget

  /** Unless `portable` is given, a hook keeps the form that it has. */
  constructor(
    private readonly env: Environment,
    { tool, project }: InstallTarget,
    private readonly portable?: boolean,
  ) {
    const kind = hookOwner(tool)
    this.target = { tool: kind, project }
    this.file = hookFile(kind, env, project)
    this.backup = `${this.file}.perch-backup`
    this.format = hookFormatOf(kind, env)
  }

  install(guardBundle: string, origin: ActionOrigin, isDryRun: boolean): InstallPlan {
    this.checkProject()
    return this.changing(isDryRun, () => {
      const current = readSettings(this.file)
      const isPortable = this.isPortable(current)
      const next = this.format.add(current, isPortable)
      // A repair keeps the backup from before Perch.
      const isFirst = current !== null && !this.format.has(current)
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
          isPortable: isPortable || undefined,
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

  /** For settings that Perch cannot write. The entries are then the user's to add. */
  prepare(guardBundle: string, origin: ActionOrigin): InstallPlan {
    const risks = new RiskPolicyEditor(this.env, origin)
    const preset = risks.presetForInstall()
    makeDataFolder(dataFolder(this.env))
    writeLauncher(this.env, guardBundle)
    if (preset) risks.chooseWithInstall(preset)
    return { ...this.planFor(null, null), preset }
  }

  private isPortable(current: string | null): boolean {
    if (this.portable !== undefined) return this.portable
    return this.format.has(current)
      ? this.format.isPortable(current)
      : this.recorded()?.isPortable === true
  }

  private restored(current: string): string | null {
    const { format } = this
    if (!format.has(current)) return current
    const createdFile = this.recorded()?.createdFile
    const backup = createdFile
      ? null
      : (logErrors('read the settings’ backup', () => readSettings(this.backup)) ?? null)
    const asInstalled = ignoreErrors(() => format.add(backup, format.isPortable(current)))
    if (asInstalled === current && (createdFile || backup !== null)) return backup
    return format.remove(current, asInstalled === undefined ? null : orEmpty(backup))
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
      hooks: this.format.add(null, this.isPortable(current)),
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
      const isReadOnly = ['EROFS', 'EACCES', 'EPERM', 'EBUSY'].includes(codeOf(error) ?? '')
      const advice = isReadOnly
        ? ` \`perch install ${this.target.tool} --print\` shows Perch’s entries, for you to edit it by hand.`
        : ''
      throw new UserError(
        `Cannot change ${this.file}: ${describeFileError(error)}. It was left as it is.${advice}`,
      )
    }
  }
}
