import './policy.css'
import type { Output } from '#shared/api/contract'
import { DEFAULT_POLICY } from '#shared/guard/policy'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { Pending, StaleWarning } from '../../ui/Placeholder'
import { Grants } from '../approvals'
import { GuardNotice } from '../protection'
import { DamagedFile } from './DamagedFile'
import { OwnRules } from './OwnRules'
import { Presets } from './Presets'
import { RepositoryPolicies } from './RepositoryPolicies'
import { RiskClasses } from './RiskClasses'
import { ScopePicker } from './ScopePicker'
import { ToolPolicy } from './ToolPolicy'
import { TryCommand } from './TryCommand'
import { usePolicyView } from './view'

type KnownProject = Output<'policy.projects'>[number]

/** It is mounted for one scope, so that it never shows or changes another's settings. */
function Scope({ project, known }: { project: string | null; known: KnownProject[] }) {
  const { data: risks, error } = useApiQuery('policy.risks', { project }, { pauseMs: 500 })
  const { data: tools, error: toolsError } = useApiQuery('policy.get', {}, { pauseMs: 500 })
  if (!risks || !tools) return <Pending what="the policy" error={error ?? toolsError} />
  const repositories = project ? risks.repositories : known.flatMap(({ policies }) => policies)
  return (
    <>
      {(error ?? toolsError) && (
        <section>
          <StaleWarning error={error ?? toolsError} />
        </section>
      )}
      {risks.problem && (
        <DamagedFile
          problem={risks.problem}
          loss="your presets, responses and own rules"
          onReplace={() => call('policy.resetRisks', {})}
        />
      )}
      {tools.problem && (
        <DamagedFile
          problem={tools.problem}
          loss="your tool allowlists and automatic halts"
          onReplace={() => call('policy.set', { policy: DEFAULT_POLICY })}
        />
      )}
      {!risks.problem && (
        <>
          <Presets risks={risks} />
          <RiskClasses risks={risks} />
          <RepositoryPolicies policies={repositories} classes={risks.classes} />
          <OwnRules risks={risks} folders={known.map(({ folder }) => folder)} />
        </>
      )}
      <Grants />
      {!tools.problem && (
        <ToolPolicy
          policy={tools.policy}
          seenTools={tools.seenTools}
          warnings={tools.warnings}
          project={project}
        />
      )}
    </>
  )
}

export function PolicyScreen() {
  const project = usePolicyView((view) => view.project)
  const { data: known = [] } = useApiQuery('policy.projects', {}, { pauseMs: 2000 })
  return (
    <div className="policy-screen">
      <div className="screen-bar">
        <h1>Policy</h1>
        <ScopePicker project={project} folders={known.map(({ folder }) => folder)} />
      </div>
      <GuardNotice consequence="this policy stops nothing yet" />
      <div className="policy-body">
        <div className="settings">
          <Scope key={project} project={project} known={known} />
        </div>
        <TryCommand />
      </div>
    </div>
  )
}
