import { RESPONSES, type Response } from '#shared/detection/tripwires/kinds'

export interface Responses {
  onSeen: Response
  onSent: Response
}

const FIELDS = [
  {
    key: 'onSeen',
    label: 'Seen in a result or prompt',
    words: { alert: 'Alert', block: 'Withhold', halt: 'Withhold and halt' },
  },
  {
    key: 'onSent',
    label: 'Sent in a tool’s input',
    words: { alert: 'Alert', block: 'Block', halt: 'Block and halt' },
  },
] as const

export function ResponseFields({
  value,
  onChange,
}: {
  value: Responses
  onChange: (change: Partial<Responses>) => void
}) {
  return FIELDS.map(({ key, label, words }) => (
    <label key={key} className="field">
      <span>{label}</span>
      <select
        className="input"
        value={value[key]}
        onChange={(event) => onChange({ [key]: RESPONSES[event.target.selectedIndex] })}
      >
        {RESPONSES.map((response) => (
          <option key={response} value={response}>
            {words[response]}
          </option>
        ))}
      </select>
    </label>
  ))
}
