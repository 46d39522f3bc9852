import { Check, Eye } from 'lucide-react'
import { Fragment } from 'react'
import type { Risks } from '#shared/features/policy/api'
import { PRESETS, type Preset } from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { attempt, toast } from '../../ui/Toast'
import { CheckupOffer, PastInterruptions } from '../checkup'
import { Notice } from './Notice'
import { save } from './save'
import { chooseScope } from './view'
import { PRESET_MEANINGS, projectName } from './words'

const ownResponses = ({ classes }: Risks) =>
  classes.flatMap((group) => [group, ...group.rules]).filter(({ chosen }) => chosen !== null)

/** A preset drops the responses that were set beside it, so undoing it sets them again. */
function choose(risks: Risks, preset: Preset | null): void {
  const { project } = risks
  const dropped = ownResponses(risks)
  const undo = () =>
    save(async () => {
      // Having chosen cannot be undone, and `watch` acts the same as no choice.
      await call('policy.setPreset', {
        preset: risks.preset ?? (project ? null : 'watch'),
        project,
      })
      for (const { id, chosen } of dropped)
        await call('policy.setResponse', { name: id, response: chosen, project })
    })
  attempt('choose the preset', async () => {
    await save(() => call('policy.setPreset', { preset, project }))
    const where = project ? projectName(project) : 'all projects'
    const done = preset
      ? `Chose ${capitalised(preset)} for ${where}`
      : `Cleared the preset of ${where}`
    const rest =
      dropped.length > 0 ? `, and dropped ${plural(dropped.length, 'changed response')}` : ''
    toast({ text: `${done}${rest}.`, undo })
  })
}

function Standing({ risks }: { risks: Risks }) {
  const { project, preset, effectivePreset } = risks
  const changed = ownResponses(risks).length
  const name = capitalised(effectivePreset)
  const link = (label: string, wanted: Preset | null) => (
    <button type="button" className="link" onClick={() => choose(risks, wanted)}>
      {label}
    </button>
  )
  if (!project && !preset) {
    return (
      <Notice icon={Eye} title="No preset is chosen yet">
        <p>
          Until you choose one, Perch behaves as Watch: it stops no risky action
          {changed > 0 && ', except as set below'}. Standard suits most work.
        </p>
      </Notice>
    )
  }
  return (
    <p>
      {!project
        ? 'The preset sets the response to every risky action below.'
        : preset
          ? 'This project has a preset of its own.'
          : `This project has no preset of its own, so it follows ${name}.`}{' '}
      {changed > 0 && (
        <>
          You changed {plural(changed, 'response')}. {link(`Back to ${name}`, preset)}
        </>
      )}
      {project && preset && changed === 0 && link('Follow all projects', null)}
    </p>
  )
}

/** Without this, "all projects" would hide that some of them are set otherwise. */
function Exceptions({ risks: { project, projects } }: { risks: Risks }) {
  if (project || projects.length === 0) return null
  return (
    <p className="policy-exceptions">
      Projects with settings of their own:{' '}
      {projects.map(({ folder, preset }, at) => (
        <Fragment key={folder}>
          {at > 0 && ', '}
          <button type="button" className="link" title={folder} onClick={() => chooseScope(folder)}>
            {projectName(folder)}
          </button>
          {preset && ` (${capitalised(preset)})`}
        </Fragment>
      ))}
    </p>
  )
}

export function PresetCards({ risks }: { risks: Risks }) {
  return (
    <div className="presets" role="group" aria-label="Preset">
      {PRESETS.map((preset) => {
        const isChosen = preset === risks.preset
        return (
          <button
            key={preset}
            type="button"
            className="card preset"
            aria-label={capitalised(preset)}
            aria-describedby={`preset-${preset}`}
            aria-pressed={isChosen}
            onClick={() => isChosen || choose(risks, preset)}
          >
            <span className="row">
              {capitalised(preset)}
              {isChosen && <Check aria-hidden className="push-right" />}
              {!isChosen && preset === risks.effectivePreset && (
                <span className="tag push-right">{risks.project ? 'Inherited' : 'For now'}</span>
              )}
            </span>
            <span id={`preset-${preset}`} className="small">
              {PRESET_MEANINGS[preset]}
            </span>
            <PastInterruptions preset={preset} />
          </button>
        )
      })}
    </div>
  )
}

export function Presets({ risks }: { risks: Risks }) {
  return (
    <section aria-labelledby="preset-title">
      <h2 id="preset-title">Preset</h2>
      <PresetCards risks={risks} />
      {/* Below the cards, which then stay under the pointer when this changes. */}
      <Standing risks={risks} />
      <Exceptions risks={risks} />
      <CheckupOffer />
    </section>
  )
}
