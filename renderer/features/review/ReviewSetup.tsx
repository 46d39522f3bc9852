import './review.css'
import { useState } from 'react'
import { DEFAULT_JUDGE, type ReviewOptions } from '#shared/features/review/api'
import { ANSWER_EXAMPLES, disclosureOf } from '#shared/features/review/words'
import { call } from '../../api/client'
import { FormDialog } from '../../ui/Dialog'
import { Prose } from '../../ui/Prose'
import { Segmented } from '../../ui/Segmented'

const JUDGES = [
  { value: 'claude', label: 'Claude Code' },
  { value: 'command', label: 'A command' },
] as const

export function Disclosure({ options }: { options: ReviewOptions }) {
  return (
    <dl className="disclosure">
      {disclosureOf(options).map(([topic, text]) => (
        <div key={topic}>
          <dt>{topic}</dt>
          <dd>
            <Prose text={text} />
          </dd>
        </div>
      ))}
    </dl>
  )
}

interface Props {
  options: ReviewOptions
  submitLabel: string
  onAgreed?: () => void
  onClose: () => void
}

/** Every change goes through here, so that the user has read what it means. */
export function ReviewSetup({ options: saved, submitLabel, onAgreed, onClose }: Props) {
  const [options, setOptions] = useState(saved)
  const { judge } = options
  const change = (part: Partial<ReviewOptions>) => setOptions({ ...options, ...part })
  const field = (
    label: string,
    value: string,
    onChange: (text: string) => void,
    placeholder = label,
  ) => (
    <label className="row review-field faint">
      {label}
      <input
        className="input code"
        placeholder={placeholder}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  )
  const toggle = (name: 'findsLeaks' | 'afterEachTurn', label: string) => (
    <label className="row">
      <input
        type="checkbox"
        checked={options[name]}
        onChange={(event) => change({ [name]: event.target.checked })}
      />
      {label}
    </label>
  )
  const number = (name: 'requestsPerHour' | 'timeoutSeconds', label: string, max: number) => (
    <label className="row push-right faint">
      <input
        className="input review-number"
        type="number"
        required
        min={1}
        max={max}
        value={options[name] || ''}
        onChange={(event) => change({ [name]: Number(event.target.value) })}
      />
      {label}
    </label>
  )
  return (
    <FormDialog
      title="Transcript review"
      submitLabel={submitLabel}
      isReady={
        judge.kind === 'claude'
          ? Boolean(judge.model && judge.program)
          : judge.command.trim() !== ''
      }
      onSubmit={() => call('review.turnOn', { options, hasAgreed: true }).then(onAgreed)}
      onClose={onClose}
    >
      <div className="row">
        <Segmented
          label="Judge"
          options={JUDGES}
          value={judge.kind}
          onChange={(kind) =>
            change({
              judge:
                kind === saved.judge.kind
                  ? saved.judge
                  : kind === 'claude'
                    ? DEFAULT_JUDGE
                    : { kind, command: '' },
            })
          }
        />
        {judge.kind === 'claude' ? (
          <>
            {field('Program', judge.program, (program) => change({ judge: { ...judge, program } }))}
            {field('Model', judge.model, (model) => change({ judge: { ...judge, model } }))}
          </>
        ) : (
          field(
            'Command',
            judge.command,
            (command) => change({ judge: { ...judge, command } }),
            'Reads a prompt, prints JSON',
          )
        )}
      </div>
      <div className="row">
        {toggle('findsLeaks', 'Also look for sensitive data')}
        {number('timeoutSeconds', 'seconds for an answer', 3600)}
      </div>
      <div className="row review-line">
        {toggle('afterEachTurn', 'Review after each turn')}
        {options.afterEachTurn && number('requestsPerHour', 'requests each hour', 10_000)}
      </div>
      {judge.kind === 'command' && (
        <div className="small review-answers" role="group" aria-label="Answers">
          <p>The command reads a prompt on standard input, and prints one JSON object.</p>
          {Object.entries(ANSWER_EXAMPLES).map(([purpose, json]) => (
            <div key={purpose}>
              <p>{purpose}:</p>
              <pre className="preview">{json}</pre>
            </div>
          ))}
        </div>
      )}
      <Disclosure options={options} />
    </FormDialog>
  )
}
