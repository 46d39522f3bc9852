import { useState } from 'react'
import type { InstallTarget } from '#shared/features/protection/api'
import { NEXT_STEPS, AGENT_NAMES } from '#shared/agents/kinds'
import { PRESET_WORDS } from '#shared/features/policy/api'
import type { Preset } from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { call, changes } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'
import { ErrorMessage } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { toast } from '../../ui/Toast'

const SCOPES = [
  { value: 'user', label: 'Everywhere' },
  { value: 'project', label: 'In one project' },
] as const

const presetInWords = (preset: Preset) =>
  `the ${capitalised(preset)} preset, which ${PRESET_WORDS[preset]}`

export interface InstallRequest {
  action: 'install' | 'uninstall'
  target: InstallTarget
}

export function InstallDialog({
  request: { action, target: asked },
  onClose,
}: {
  request: InstallRequest
  onClose: () => void
}) {
  const [project, setProject] = useState(asked.project)
  const target = { tool: asked.tool, project }
  const isInstall = action === 'install'
  const run = (isDryRun: boolean) => call(`protection.${action}`, { target, isDryRun })
  const { data, error } = useCustomQuery(
    ['install plan', action, target],
    async () => (project === '' ? null : { project, plan: await run(true) }),
    { pauseMs: 1000 },
  )
  const plan = !error && data?.project === project ? data.plan : undefined

  async function apply(): Promise<void> {
    const { preset } = await run(false)
    changes.emit()
    const choice = preset ? ` with ${presetInWords(preset)}` : ''
    toast({
      text: isInstall ? `Installed${choice}. ${NEXT_STEPS[target.tool]}` : 'The hook was removed.',
    })
  }

  return (
    <FormDialog
      title={`${isInstall ? 'Install the guard in' : 'Remove the guard from'} ${AGENT_NAMES[target.tool]}`}
      submitLabel={isInstall ? 'Install' : 'Remove'}
      isReady={plan !== undefined}
      onSubmit={apply}
      onClose={onClose}
    >
      {isInstall && (
        <div>
          <Segmented
            label="Where"
            options={SCOPES}
            value={project === null ? 'user' : 'project'}
            onChange={(scope) => setProject(scope === 'user' ? null : '')}
          />
        </div>
      )}
      {isInstall && project !== null && (
        <PathField
          label="Project folder"
          kinds={['folder']}
          value={project}
          onChange={setProject}
        />
      )}
      {error && <ErrorMessage>{error}</ErrorMessage>}
      {plan && (
        <>
          <p>
            {plan.change === 'none'
              ? isInstall
                ? 'Perch will renew its own program files. These hooks are already in'
                : 'No change is needed in'
              : isInstall
                ? 'These hooks will be added to'
                : 'These hooks will be removed from'}{' '}
            <code>{plan.file}</code>. Everything else in it stays as it is
            {isInstall && plan.backup && ', and a backup is kept beside it'}.
          </p>
          <pre className="preview" tabIndex={0} role="group" aria-label="Preview">
            {plan.hooks}
          </pre>
          {plan.preset && (
            <p>
              This first install chooses {presetInWords(plan.preset)}. You can change that in
              Policy.
            </p>
          )}
          {isInstall && plan.warning && <ErrorMessage>{plan.warning}</ErrorMessage>}
        </>
      )}
    </FormDialog>
  )
}
