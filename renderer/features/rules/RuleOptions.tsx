import { useState } from 'react'
import type { RuleDraft } from '#shared/features/rules/api'
import { among, VALIDATORS } from '#shared/detection/custom/rule'
import { LEAK_CLASSES } from '#shared/detection/leaks/types'
import { CLASS_NAMES } from '#shared/detection/leaks/vocabulary'

const CHECKSUMS = { luhn: 'Luhn (cards)', mod97: 'Mod 97 (IBAN)', aba: 'ABA (routing)' }

function WordListField(props: {
  label: string
  words: string[]
  onChange: (words: string[]) => void
}) {
  const [text, setText] = useState(props.words.join(', '))
  return (
    <label className="rule-field">
      {props.label}
      <input
        className="input"
        placeholder="Words, with commas between"
        value={text}
        onChange={({ target: { value } }) => {
          setText(value)
          props.onChange(value.split(',').flatMap((word) => word.trim() || []))
        }}
      />
    </label>
  )
}

interface Props {
  draft: RuleDraft
  onChange: (fields: Partial<RuleDraft>) => void
}

export function RuleOptions({ draft, onChange }: Props) {
  return (
    <div className="rule-options">
      <WordListField
        label="Raise confidence near"
        words={draft.context_words}
        onChange={(words) => onChange({ context_words: words })}
      />
      <WordListField
        label="Lower confidence near"
        words={draft.negative_words}
        onChange={(words) => onChange({ negative_words: words })}
      />
      <label className="rule-field">
        Within, in words
        <input
          className="input"
          type="number"
          min={0}
          required
          defaultValue={draft.context_window}
          onChange={({ target }) =>
            target.validity.valid && onChange({ context_window: target.valueAsNumber })
          }
        />
      </label>
      <label className="rule-field">
        Class of data
        <select
          className="input"
          value={draft.sensitivity_class}
          onChange={({ target }) =>
            onChange({ sensitivity_class: among(LEAK_CLASSES, target.value) ?? 'pii' })
          }
        >
          {LEAK_CLASSES.map((name) => (
            <option key={name} value={name}>
              {CLASS_NAMES[name]}
            </option>
          ))}
        </select>
      </label>
      <label className="rule-field">
        Checksum
        <select
          className="input"
          value={draft.validator ?? ''}
          onChange={({ target }) =>
            onChange({ validator: among(VALIDATORS, target.value) ?? null })
          }
        >
          <option value="">None</option>
          {VALIDATORS.map((name) => (
            <option key={name} value={name}>
              {CHECKSUMS[name]}
            </option>
          ))}
        </select>
      </label>
    </div>
  )
}
