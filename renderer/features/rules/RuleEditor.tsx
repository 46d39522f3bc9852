import { useState } from 'react'
import {
  EMPTY_DRAFT,
  MAX_SAMPLE_LENGTH,
  type ListedRule,
  type RuleDraft,
} from '#shared/features/rules/api'
import { FLAGS } from '#shared/detection/custom/rule'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { FormDialog } from '../../ui/Dialog'
import { ErrorMessage } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { RuleMatches } from './RuleMatches'
import { RuleOptions } from './RuleOptions'

const LEVELS = [
  { value: 'low', label: 'Low' },
  { value: 'medium', label: 'Medium' },
  { value: 'high', label: 'High' },
] as const
const FLAG_LABELS = { IGNORECASE: 'Ignore case', MULTILINE: '^ and $ match on every line' }

export function RuleEditor({ rule, onClose }: { rule?: ListedRule; onClose: () => void }) {
  const [draft, setDraft] = useState(rule?.draft ?? EMPTY_DRAFT)
  const [sample, setSample] = useState('')
  const change = (fields: Partial<RuleDraft>) => setDraft({ ...draft, ...fields })
  const place = rule?.place
  // An answer keeps what it was asked, since typing goes on meanwhile.
  const { data, error } = useCustomQuery(['rule test', draft, place, sample], async () => ({
    draft,
    sample,
    trial: await call('rules.test', { draft, place, sample }),
  }))
  const nameProblem = data?.draft.name ? data.trial.nameProblem : null
  const patternProblem = error ?? (data?.draft.pattern ? data.trial.patternProblem : null)

  return (
    <FormDialog
      title={rule ? 'Edit rule' : 'New rule'}
      submitLabel="Save"
      isReady={Boolean(draft.name && draft.pattern) && !nameProblem && !patternProblem}
      onSubmit={() => call('rules.save', { draft, place })}
      onClose={onClose}
    >
      <div className="rule-head">
        <label className="rule-field">
          Name
          <input
            className="input code"
            placeholder="customer_number"
            spellCheck={false}
            aria-invalid={Boolean(nameProblem)}
            value={draft.name}
            onChange={({ target }) => change({ name: target.value })}
          />
        </label>
        <div className="rule-field">
          Confidence
          <Segmented
            label="Confidence"
            options={LEVELS}
            value={draft.severity}
            onChange={(severity) => change({ severity })}
          />
        </div>
      </div>
      {nameProblem && <ErrorMessage>{nameProblem}</ErrorMessage>}
      <label className="rule-field">
        Pattern, as a Python regular expression
        <textarea
          className="input code"
          rows={Math.min(4, draft.pattern.split('\n').length + Number(draft.pattern.length > 70))}
          placeholder={String.raw`\bCU-\d{6}\b`}
          spellCheck={false}
          aria-invalid={Boolean(patternProblem)}
          value={draft.pattern}
          onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && event.preventDefault()}
          onChange={({ target }) => change({ pattern: target.value })}
        />
      </label>
      {patternProblem && <ErrorMessage>{patternProblem}</ErrorMessage>}
      <div className="rule-flags">
        {FLAGS.map((flag) => (
          <label key={flag} className="row">
            <input
              type="checkbox"
              checked={draft.flags.includes(flag)}
              onChange={({ target }) =>
                change({
                  flags: FLAGS.filter((f) =>
                    f === flag ? target.checked : draft.flags.includes(f),
                  ),
                })
              }
            />
            {FLAG_LABELS[flag]}
          </label>
        ))}
      </div>
      <RuleOptions draft={draft} onChange={change} />
      <label className="rule-field">
        Sample text, which is never stored
        <textarea
          className="input code"
          rows={3}
          maxLength={MAX_SAMPLE_LENGTH}
          placeholder="Type or paste text to see what the rule finds."
          autoComplete="off"
          spellCheck={false}
          value={sample}
          onChange={({ target }) => setSample(target.value)}
        />
      </label>
      {data?.sample && !data.trial.patternProblem && (
        <RuleMatches sample={data.sample} trial={data.trial} />
      )}
    </FormDialog>
  )
}
