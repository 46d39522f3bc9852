import type { LeakClass } from '#shared/detection/leaks/types'
import { CLASS_NAMES } from '#shared/detection/leaks/vocabulary'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { Pending, ErrorMessage } from '../../ui/Placeholder'
import { Prose } from '../../ui/Prose'
import { Segmented } from '../../ui/Segmented'
import { attempt } from '../../ui/Toast'
import { unsilence } from './silence'

const RESPONSES = [
  { value: 'record', label: 'Record' },
  { value: 'mask', label: 'Mask' },
  { value: 'block', label: 'Block' },
] as const

const EXAMPLES: [LeakClass, string][] = [
  ['secret', 'API keys, passwords, private keys, seed phrases'],
  ['pci', 'Card numbers'],
  ['pii', 'Emails, phone numbers, national ids'],
  ['phi', 'NHS, Medicare and DEA numbers'],
  ['financial', 'IBANs'],
  ['crypto', 'Bitcoin and Ethereum'],
  ['network', 'IP and MAC addresses'],
  ['public', 'Routing numbers, NPIs'],
  ['organizational', 'Only by your own rules'],
]

const SCOPE_NAMES = { value: 'Value', rule: 'Type', path: 'Path' }

export function LeaksSection() {
  const { data, error } = useApiQuery('leaks.settings', {}, { pauseMs: 100 })
  if (!data) return <Pending what="the leak settings" error={error} />
  const { responses, silences, problem } = data
  return (
    <section aria-labelledby="leaks-title">
      <h2 id="leaks-title">Sensitive data</h2>
      <p>
        Every leak is recorded. <strong>Mask</strong> also takes the value out of tool results
        before the model sees them. <strong>Block</strong> masks results, and refuses prompts and
        calls that hold such a value.
      </p>
      {problem ? (
        <>
          <ErrorMessage>
            Every tool is blocked. <Prose text={problem} />
          </ErrorMessage>
          <div>
            <button
              type="button"
              className="button"
              onClick={() => attempt('reset', () => call('leaks.reset', {}))}
            >
              Replace it with the defaults
            </button>
          </div>
        </>
      ) : (
        <ul className="card" aria-label="Responses to leaks">
          {EXAMPLES.map(([name, examples]) => (
            <li key={name} className="card-row setting">
              {CLASS_NAMES[name]}
              <span className="card-text small faint">{examples}</span>
              <Segmented
                label={CLASS_NAMES[name]}
                options={RESPONSES}
                value={responses[name] ?? 'record'}
                onChange={(response) =>
                  attempt('save it', () =>
                    call('leaks.respond', { responses: { [name]: response } }),
                  )
                }
              />
            </li>
          ))}
        </ul>
      )}
      {silences.length > 0 && (
        <>
          <h3>Not sensitive</h3>
          <p>Undoing a silence reopens the alerts that it closed.</p>
          <ul className="card" aria-label="Not sensitive">
            {silences.map(({ scope, key, label, covers }) => (
              <li key={scope + key} className="card-row silence">
                <span className="tag">{SCOPE_NAMES[scope]}</span>
                <span className="card-text">
                  <span className="clip" title={label}>
                    {label}
                  </span>
                  <span className="small faint">{covers}</span>
                </span>
                <button
                  type="button"
                  className="button"
                  aria-label={`Undo: ${label}`}
                  onClick={() => attempt('undo it', () => unsilence({ scope, key, label }))}
                >
                  Undo
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  )
}
