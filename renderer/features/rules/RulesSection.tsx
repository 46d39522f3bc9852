import './rules.css'
import { Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import type { ListedRule } from '#shared/features/rules/api'
import { printable } from '#shared/util/printable'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { IconButton } from '../../ui/IconButton'
import { ErrorMessage } from '../../ui/Placeholder'
import { attempt, toast } from '../../ui/Toast'
import { ImportRules } from './ImportRules'
import { RuleEditor } from './RuleEditor'

function RuleRow({ rule, onEdit }: { rule: ListedRule; onEdit: () => void }) {
  const { place, draft, isEnabled, problem } = rule
  const name = printable(draft.name, 60) || `Rule ${place.index + 1}`
  const toggle = () =>
    attempt('change the rule', () => call('rules.enable', { place, isEnabled: !isEnabled }))
  const remove = () =>
    attempt('delete the rule', async () => {
      const removed = await call('rules.remove', { place })
      toast({ text: `Deleted ${name}.`, undo: () => call('rules.restore', removed) })
    })
  return (
    <li className="card-row rule-row">
      <input
        type="checkbox"
        aria-label={`Run ${name}`}
        checked={isEnabled && !problem}
        disabled={problem !== null}
        onChange={toggle}
      />
      <div className="card-text">
        <div className="row">
          <h3 className="clip">{name}</h3>
          {(problem || !isEnabled) && <span className="tag">{problem ? 'Refused' : 'Off'}</span>}
          <span className="small faint clip">
            {problem ? printable(place.file) : `${draft.severity} confidence`}
          </span>
        </div>
        <code className="faint clip">{printable(draft.pattern, 300)}</code>
        {problem && <ErrorMessage>{problem}</ErrorMessage>}
      </div>
      <button type="button" className="button" aria-label={`Edit ${name}`} onClick={onEdit}>
        Edit…
      </button>
      <IconButton icon={Trash2} label={`Delete ${name}`} title="Delete" onClick={remove} />
    </li>
  )
}

export function RulesSection() {
  const { data, error } = useApiQuery('rules.list', {}, { pauseMs: 500 })
  const [open, setOpen] = useState<ListedRule | 'new' | 'import' | null>(null)
  const close = () => setOpen(null)
  return (
    <section aria-labelledby="rules-title">
      <h2 id="rules-title">Custom rules</h2>
      <p>
        Look for values of your own, such as customer numbers or internal tokens. The guard and{' '}
        <code>perch scan</code> run these beside the built-in detectors.
      </p>
      {error && <ErrorMessage>{error}</ErrorMessage>}
      {data && (
        <ul className="card" aria-label="Custom rules">
          {data.rules.map((rule) => (
            <RuleRow
              key={`${rule.place.file}/${rule.place.index}`}
              rule={rule}
              onEdit={() => setOpen(rule)}
            />
          ))}
          {data.unreadable.map(({ file, problem }) => (
            <li key={file} className="card-row">
              <div className="card-text">
                <code>{printable(`${data.folder}/${file}`)}</code>
                <ErrorMessage>{problem}</ErrorMessage>
              </div>
            </li>
          ))}
          {data.rules.length + data.unreadable.length === 0 && (
            <li className="card-row faint">
              No custom rules yet.{data.hasCanaryRules && ' Canary has some that you can import.'}
            </li>
          )}
        </ul>
      )}
      <div className="row">
        <button type="button" className="button" onClick={() => setOpen('new')}>
          <Plus aria-hidden />
          New rule…
        </button>
        <button type="button" className="button" onClick={() => setOpen('import')}>
          Import rules…
        </button>
      </div>
      {open === 'import' ? (
        <ImportRules hasCanaryRules={data?.hasCanaryRules ?? false} onClose={close} />
      ) : (
        open && <RuleEditor rule={open === 'new' ? undefined : open} onClose={close} />
      )}
    </section>
  )
}
