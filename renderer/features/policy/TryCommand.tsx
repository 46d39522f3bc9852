import { useRef } from 'react'
import type { TrialResult } from '#shared/features/policy/api'
import { RISK_RESPONSES } from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { printable } from '#shared/util/printable'
import { useApiQuery } from '../../api/query'
import { PathField } from '../../ui/PathField'
import { ErrorMessage } from '../../ui/Placeholder'
import { useKeys } from '../../ui/use-keys'
import { useIsSettled } from './use-settled'
import { usePolicyView } from './view'

const VERDICTS: Record<TrialResult['verdict'], string> = {
  pass: 'It would run. No rule applies.',
  flag: 'It would run, and be recorded.',
  ask: 'It would wait for your answer.',
  block: 'It would be refused.',
}

const strictestFirst = (findings: TrialResult['findings']) =>
  [...RISK_RESPONSES]
    .reverse()
    .flatMap((wanted) => findings.filter(({ response }) => response === wanted))

const Checking = () => <p className="trial-verdict faint">Checking…</p>

/** It is mounted for one command and folder, so its answer is never about another. */
function Verdict({ command, cwd }: { command: string; cwd: string | null }) {
  // Judging can start git, which a flood of events must not repeat.
  const { data, error } = useApiQuery('policy.try', { command, cwd }, { pauseMs: 3000 })
  if (error) return <ErrorMessage>{error}</ErrorMessage>
  if (!data) return <Checking />
  const { verdict, findings, reason, halts, problems } = data
  const alerts = verdict === 'flag' && findings.some(({ response }) => response === 'alert')
  return (
    <>
      <p className="trial-verdict">
        <span className={verdict === 'ask' || verdict === 'block' ? 'tag solid' : 'tag'}>
          {capitalised(verdict)}
        </span>{' '}
        {alerts ? 'It would run, and raise an alert.' : VERDICTS[verdict]}
        {halts && ' The agent would be halted.'}
      </p>
      {findings.length > 0 ? (
        <ul aria-label="Rules that apply">
          {strictestFirst(findings).map(({ rule, title, detail, response, why }, at) => (
            <li key={at}>
              <h3>{title}</h3>
              <p>{printable(detail)}</p>
              <p className="small faint">
                <code>{rule}</code> · {capitalised(response)}: {printable(why)}
              </p>
            </li>
          ))}
        </ul>
      ) : (
        reason && <p className="faint">{printable(reason)}</p>
      )}
      {problems.map((problem) => (
        <ErrorMessage key={problem}>{printable(problem)}</ErrorMessage>
      ))}
    </>
  )
}

export function TryCommand() {
  const { command, folder } = usePolicyView()
  const field = useRef<HTMLTextAreaElement>(null)
  useKeys({ '/': () => field.current?.focus() })
  const asked = JSON.stringify([command, folder])
  const isSettled = useIsSettled(asked)
  const hasCommand = command.trim() !== ''

  function clear(): void {
    usePolicyView.setState({ command: '' })
    field.current?.focus()
  }

  return (
    <aside className="trial" aria-labelledby="trial-title">
      <div className="row trial-head">
        <h2 id="trial-title">Try a command</h2>
        <p className="small faint">The guard judges it. Nothing is run or stored.</p>
        {command ? (
          <button type="button" className="link small push-right" onClick={clear}>
            Clear
          </button>
        ) : (
          <kbd className="push-right faint" aria-hidden>
            /
          </kbd>
        )}
      </div>
      <textarea
        ref={field}
        className="input code"
        rows={command.split('\n', 5).length}
        aria-label="Command"
        placeholder="Such as git reset --hard"
        autoComplete="off"
        spellCheck={false}
        value={command}
        onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
        onChange={({ target }) => usePolicyView.setState({ command: target.value })}
      />
      <PathField
        label="Folder (your home if empty)"
        kinds={['folder']}
        value={folder}
        onChange={(path) => usePolicyView.setState({ folder: path })}
      />
      <div
        className="trial-result"
        role="status"
        aria-label="Verdict"
        tabIndex={hasCommand ? 0 : undefined}
      >
        {hasCommand &&
          (isSettled ? (
            <Verdict key={asked} command={command} cwd={folder.trim() || null} />
          ) : (
            <Checking />
          ))}
      </div>
    </aside>
  )
}
