import { useState } from 'react'
import { RISK_RESPONSES, type OwnRule } from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { printable } from '#shared/util/printable'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { FormDialog } from '../../ui/Dialog'
import { ErrorMessage } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { save } from './save'
import { ProjectSelect } from './ScopePicker'
import { useIsSettled } from './use-settled'

const RESPONSES = RISK_RESPONSES.map((value) => ({ value, label: capitalised(value) }))
const CONDITIONS = [
  { field: 'program', label: 'Program or tool', example: 'make' },
  { field: 'args', label: 'Arguments, in any order', example: 'deploy*' },
  { field: 'path', label: 'Path', example: 'migrations' },
  { field: 'host', label: 'Host', example: '*.example.com' },
] as const

/** Quotes keep an argument with spaces whole. */
const splitArguments = (text: string) =>
  [...text.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  )
const joinArguments = (args: string[]) =>
  args
    .map((arg) => (!/\s|^["']/.test(arg) ? arg : arg.includes('"') ? `'${arg}'` : `"${arg}"`))
    .join(' ')

/** It is mounted for one draft and one command, so its answer is never about another. */
function RuleTest({ rule, command }: { rule: OwnRule; command: string }) {
  // The conditions are checked before there is a name or a command.
  const { data, error } = useApiQuery(
    'policy.testRule',
    {
      rule: { ...rule, name: rule.name.trim() || 'Draft' },
      command: command || ':',
      cwd: rule.project,
    },
    { pauseMs: 2000 },
  )
  const problem = error ?? data?.problem
  if (problem) return <ErrorMessage>{problem}</ErrorMessage>
  if (!data || !command) return null
  if (data.match === null) return <span className="faint">No match.</span>
  return (
    <span className="row">
      <span className="tag solid">Matches</span>{' '}
      <span className="clip">{printable(data.match)}</span>
    </span>
  )
}

interface Props {
  rule?: OwnRule
  /** Where a new rule holds. */
  project: string | null
  folders: string[]
  onClose: () => void
}

export function OwnRuleEditor({ rule: before, project, folders, onClose }: Props) {
  const [draft, setDraft] = useState({
    name: before?.name ?? '',
    response: before?.response ?? 'ask',
    program: before?.program ?? '',
    args: joinArguments(before?.args ?? []),
    path: before?.path ?? '',
    host: before?.host ?? '',
    project: before ? before.project : project,
  })
  const [command, setCommand] = useState('')
  const change = (fields: Partial<typeof draft>) => setDraft({ ...draft, ...fields })
  const rule: OwnRule = { ...draft, args: splitArguments(draft.args) }
  const hasCondition = CONDITIONS.some(({ field }) => draft[field].trim())
  const asked = JSON.stringify([rule, command])
  const isSettled = useIsSettled(asked)

  return (
    <FormDialog
      title={before ? 'Edit rule' : 'New rule'}
      submitLabel="Save"
      isReady={hasCondition && draft.name.trim() !== ''}
      onSubmit={() => save(() => call('policy.saveRule', { rule, replaces: before?.name }))}
      onClose={onClose}
    >
      <label className="policy-field">
        Name
        <input
          className="input"
          value={draft.name}
          onChange={({ target }) => change({ name: target.value })}
        />
      </label>
      <p className="small">
        A call matches if it meets every condition that you fill in. <code>*</code> stands for any
        text.
      </p>
      <div className="own-rule-fields">
        {CONDITIONS.map(({ field, label, example }) => (
          <label key={field} className="policy-field">
            {label}
            <input
              className="input code"
              placeholder={`Any, or such as ${example}`}
              spellCheck={false}
              value={draft[field]}
              onChange={({ target }) => change({ [field]: target.value })}
            />
          </label>
        ))}
        <div className="policy-field">
          Response
          <div>
            <Segmented
              label="Response"
              options={RESPONSES}
              value={draft.response}
              onChange={(response) => change({ response })}
            />
          </div>
        </div>
        <div className="policy-field">
          Holds in
          <ProjectSelect
            label="Holds in"
            project={draft.project}
            folders={project ? [...folders, project] : folders}
            onChange={(folder) => change({ project: folder })}
          />
        </div>
      </div>
      <label className="policy-field">
        Test it on a command, which is never run
        <textarea
          className="input code"
          rows={2}
          autoComplete="off"
          spellCheck={false}
          value={command}
          onChange={({ target }) => setCommand(target.value)}
        />
      </label>
      <div className="own-rule-result" role="status">
        {hasCondition && isSettled && <RuleTest key={asked} rule={rule} command={command.trim()} />}
      </div>
    </FormDialog>
  )
}
