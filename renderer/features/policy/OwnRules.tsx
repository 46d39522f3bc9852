import { Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { conditionsInWords, type Risks } from '#shared/features/policy/api'
import type { OwnRule } from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { isInside } from '#shared/util/paths'
import { printable } from '#shared/util/printable'
import { call } from '../../api/client'
import { IconButton } from '../../ui/IconButton'
import { attempt, toast } from '../../ui/Toast'
import { OwnRuleEditor } from './OwnRuleEditor'
import { save } from './save'
import { projectName } from './words'

function OwnRuleRow({ rule, onEdit }: { rule: OwnRule; onEdit: () => void }) {
  const name = printable(rule.name)
  const remove = () =>
    attempt('delete the rule', async () => {
      await save(() => call('policy.removeRule', { name: rule.name }))
      toast({ text: `Deleted ${name}.`, undo: () => save(() => call('policy.saveRule', { rule })) })
    })
  return (
    <li className="card-row">
      <div className="card-text">
        <div className="row">
          <h3 className="clip">{name}</h3>
          <span className="tag">{capitalised(rule.response)}</span>
          <span className="small faint clip" title={rule.project ?? undefined}>
            {rule.project ? projectName(rule.project) : 'All projects'}
          </span>
        </div>
        <code className="faint clip">{printable(conditionsInWords(rule), 300)}</code>
      </div>
      <button type="button" className="button" aria-label={`Edit ${name}`} onClick={onEdit}>
        Edit…
      </button>
      <IconButton icon={Trash2} label={`Delete ${name}`} title="Delete" onClick={remove} />
    </li>
  )
}

export function OwnRules({ risks, folders }: { risks: Risks; folders: string[] }) {
  const [open, setOpen] = useState<OwnRule | 'new'>()
  const { project } = risks
  const rules = risks.rules.filter(
    (rule) => !project || !rule.project || isInside(project, rule.project),
  )
  return (
    <section aria-labelledby="own-rules-title">
      <h2 id="own-rules-title">Your own rules</h2>
      <p>Catch a program, its arguments, a path or a host. These hold under every preset.</p>
      <ul className="card" aria-label="Own rules">
        {rules.map((rule) => (
          <OwnRuleRow key={rule.name} rule={rule} onEdit={() => setOpen(rule)} />
        ))}
        {rules.length === 0 && (
          <li className="card-row faint">
            <span>
              No rules yet. You could ask before <code>make deploy</code>, or block a production
              host.
            </span>
          </li>
        )}
      </ul>
      <div>
        <button type="button" className="button" onClick={() => setOpen('new')}>
          <Plus aria-hidden />
          New rule…
        </button>
      </div>
      {open && (
        <OwnRuleEditor
          rule={open === 'new' ? undefined : open}
          project={project}
          folders={folders}
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  )
}
