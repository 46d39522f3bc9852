import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { ActionOrigin } from '#shared/api/events'
import { ruleInWords, type RiskChange } from '#shared/features/policy/api'
import { CLASS_IDS, isSettable } from '#shared/guard/catalogue'
import { CHECKS } from '#shared/guard/checks/index'
import { MAX_OWN_RULES, readOwnRule } from '#shared/guard/read-risk-policy'
import {
  DEFAULT_RISK_POLICY,
  type OwnRule,
  type Preset,
  type RiskPolicy,
  type RiskResponse,
  type RiskSettings,
} from '#shared/guard/risk-policy'
import { messageOf, UserError } from '#shared/util/errors'
import { whileLocked } from '../platform/change-lock'
import { ignoreErrors } from '../platform/errors'
import { namesIn } from '../platform/list-folder'
import { dataFolder, presetsMark, type Environment } from '../platform/places'
import { writeStateFile } from '../platform/state-file'
import { recordAction } from './logs'
import { maskerFor, storableNote } from './app-masker'
import { loadRiskPolicy, riskPolicyPath } from './risk-policy-file'
import { projectFolder } from './save-policy'

type Project = string | null | undefined

function withSettings(
  policy: RiskPolicy,
  folder: string | null,
  change: (before: RiskSettings) => RiskSettings,
): RiskPolicy {
  if (folder === null) return { ...policy, ...change(policy) }
  const before = policy.projects.find((project) => project.folder === folder)
  const { preset, responses } = change(before ?? DEFAULT_RISK_POLICY)
  const others = policy.projects.filter((project) => project !== before)
  const isEmpty = preset === null && Object.keys(responses).length === 0
  return { ...policy, projects: isEmpty ? others : [...others, { folder, preset, responses }] }
}

function unknownName(name: string): UserError {
  if (CHECKS.some(({ id }) => id === name))
    return new UserError(`The rule ${name} is in no class, so its response cannot be set here.`)
  return new UserError(
    `There is no rule or class “${name}”. The classes are ${CLASS_IDS.join(', ')}, and \`perch policy\` lists their rules.`,
  )
}

const findRule = (rules: OwnRule[], name: string) =>
  rules.find((rule) => rule.name.toLowerCase() === name.trim().toLowerCase())

export function ruleNamed({ rules }: RiskPolicy, name: string): OwnRule {
  const rule = findRule(rules, name)
  if (rule) return rule
  throw new UserError(`There is no own rule “${name}”. \`perch policy\` lists them.`)
}

/** Changes `risk-policy.json`. Each change is made under a lock, and goes into the audit trail. */
export class RiskPolicyEditor {
  private readonly home: string

  constructor(
    private readonly env: Environment,
    private readonly origin: ActionOrigin,
  ) {
    this.home = dataFolder(env)
  }

  /** A preset sets every rule, so the responses that were set beside it go. */
  setPreset(preset: Preset | null, typed?: Project): RiskChange {
    const project = this.folderOf(typed)
    if (preset === null && project === null)
      throw new UserError('Only a project can inherit its preset.')
    return this.save(() => [
      withSettings(this.load(), project, () => ({ preset, responses: {} })),
      { change: 'preset', preset, project },
    ])
  }

  setResponse(name: string, response: RiskResponse | null, typed?: Project): RiskChange {
    const project = this.folderOf(typed)
    if (!isSettable(name)) throw unknownName(name)
    return this.save(() => [
      withSettings(this.load(), project, ({ preset, responses }) => {
        const { [name]: _before, ...others } = responses
        return { preset, responses: response ? { ...others, [name]: response } : others }
      }),
      { change: 'response', name, response, project },
    ])
  }

  addRule(wanted: OwnRule): RiskChange {
    const rule = this.checked(wanted)
    return this.save(() => {
      const policy = this.load()
      if (policy.rules.length >= MAX_OWN_RULES)
        throw new UserError(`There can be at most ${MAX_OWN_RULES} own rules.`)
      this.checkName(rule, policy.rules)
      return [{ ...policy, rules: [...policy.rules, rule] }, this.ruleChange('add', rule)]
    })
  }

  editRule(name: string, changes: Partial<OwnRule>): RiskChange {
    return this.save(() => {
      const policy = this.load()
      const before = ruleNamed(policy, name)
      const rule = this.checked({ ...before, ...changes })
      this.checkName(
        rule,
        policy.rules.filter((other) => other !== before),
      )
      const rules = policy.rules.map((other) => (other === before ? rule : other))
      return [{ ...policy, rules }, this.ruleChange('edit', rule)]
    })
  }

  removeRule(name: string): RiskChange {
    return this.save(() => {
      const policy = this.load()
      const rule = ruleNamed(policy, name)
      const rules = policy.rules.filter((other) => other !== rule)
      return [{ ...policy, rules }, this.ruleChange('remove', rule)]
    })
  }

  /** Back to what the first install chose. Without a project it needs no readable file. */
  reset(typed?: Project): RiskChange {
    const project = this.folderOf(typed)
    return this.save(() => {
      if (project === null) {
        const preset = this.isNewFolder() && this.hasInstalled() ? 'standard' : null
        return [
          { ...DEFAULT_RISK_POLICY, preset },
          { change: 'reset', preset, project },
        ]
      }
      const policy = withSettings(this.load(), project, () => DEFAULT_RISK_POLICY)
      const rules = policy.rules.filter((rule) => rule.project !== project)
      return [
        { ...policy, rules },
        { change: 'reset', preset: null, project },
      ]
    })
  }

  /** The preset that an install would choose now. A data folder from before presets never gets one. */
  presetForInstall(): Preset | null {
    const isUnchosen = ignoreErrors(() => loadRiskPolicy(this.home).preset) === null
    return this.isNewFolder() && !this.hasInstalled() && isUnchosen ? 'standard' : null
  }

  /** Keeps what the user has set before. The install's own entry in the audit trail holds the preset. */
  chooseWithInstall(preset: Preset): void {
    const path = riskPolicyPath(this.home)
    whileLocked(path, () => {
      const policy = this.load()
      const chosen: RiskPolicy = { ...policy, preset: policy.preset ?? preset }
      writeStateFile(path, chosen)
    })
  }

  private isNewFolder(): boolean {
    return existsSync(presetsMark(this.home)) || namesIn(this.home).length === 0
  }

  private hasInstalled(): boolean {
    return existsSync(join(this.home, 'installs.json'))
  }

  private folderOf(typed: Project): string | null {
    return typed?.trim() ? projectFolder(typed, this.env) : null
  }

  private checked(rule: OwnRule): OwnRule {
    return readOwnRule({ ...rule, project: this.folderOf(rule.project) }, 'The rule’s ')
  }

  private checkName({ name }: OwnRule, others: OwnRule[]): void {
    if (findRule(others, name)) throw new UserError(`There is an own rule “${name}” already.`)
  }

  /** A pattern may spell out a secret, which the audit trail must not keep. */
  private ruleChange(change: 'add' | 'edit' | 'remove', rule: OwnRule): RiskChange {
    return { change, rule: storableNote(this.home, ruleInWords(rule)) ?? '', project: rule.project }
  }

  private load(): RiskPolicy {
    try {
      return loadRiskPolicy(this.home)
    } catch (error) {
      throw new UserError(
        `Perch ${messageOf(error)}. Repair the file, or run \`perch policy reset\`.`,
      )
    }
  }

  private save(work: () => [RiskPolicy, RiskChange]): RiskChange {
    const path = riskPolicyPath(this.home)
    return whileLocked(path, () => {
      const [policy, subject] = work()
      writeStateFile(path, policy)
      recordAction(this.home, {
        type: 'risk-policy',
        origin: this.origin,
        subject: maskerFor(this.home).record(subject),
      })
      return subject
    })
  }
}
