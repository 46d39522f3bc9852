import { Trash2 } from 'lucide-react'
import { useState } from 'react'
import { DEFAULT_POLICY, type Policy } from '#shared/guard/policy'
import { call, changes } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { Pending, ErrorMessage } from '../../ui/Placeholder'
import { attempt, toast } from '../../ui/Toast'
import { AllowlistDialog, MODES, type FolderList } from './AllowlistDialog'

const LIMITS = [0, 1, 3, 5, 10, 25]

async function savePolicy(policy: Policy): Promise<void> {
  await call('policy.set', { policy })
  changes.emit()
}

function ListRow({
  list,
  onEdit,
  onRemove,
}: {
  list: FolderList
  onEdit: () => void
  onRemove: () => void
}) {
  const name = list.folder ?? 'All projects'
  return (
    <li className="card-row">
      <div className="card-text">
        <div className="row">
          <h3 className="clip">{name}</h3>
          <span className={list.mode === 'enforce' ? 'tag solid' : 'tag'}>
            {MODES.find(({ value }) => value === list.mode)!.label}
          </span>
        </div>
        <p className="small faint clip">
          {list.mode === 'off' ? MODES[0].meaning : list.tools.join(', ') || 'No tool is listed.'}
        </p>
      </div>
      {list.folder !== null && (
        <button
          type="button"
          className="button quiet icon"
          aria-label={`Remove the list of ${name}`}
          onClick={onRemove}
        >
          <Trash2 aria-hidden />
        </button>
      )}
      <button
        type="button"
        className="button"
        aria-label={`Edit the list of ${name}`}
        onClick={onEdit}
      >
        Edit…
      </button>
    </li>
  )
}

export function PolicySection() {
  const { data, error } = useApiQuery('policy.get', {}, { pauseMs: 100 })
  const [edited, setEdited] = useState<FolderList>()
  if (!data) return <Pending what="the policy" error={error} />
  const { policy, problem, seenTools } = data
  const change = (part: Partial<Policy>) =>
    attempt('save the policy', () => savePolicy({ ...policy, ...part }))
  const without = (folder: string | null | undefined) =>
    policy.projects.filter((project) => project.folder !== folder)

  const saveList = ({ folder, ...list }: FolderList) =>
    savePolicy(
      folder === null
        ? { ...policy, allowlist: list }
        : { ...policy, projects: [...without(edited?.folder), { folder, ...list }] },
    )

  function remove(folder: string | null): void {
    const removed = policy.projects.filter((project) => project.folder === folder)
    // Whatever else has changed by then stays.
    async function undo(): Promise<void> {
      const { policy: latest } = await call('policy.get', {})
      const others = latest.projects.filter((project) => project.folder !== folder)
      await savePolicy({ ...latest, projects: [...others, ...removed] })
    }
    attempt('save the policy', async () => {
      await savePolicy({ ...policy, projects: without(folder) })
      toast({ text: 'That project now follows the global list.', undo })
    })
  }

  if (problem) {
    return (
      <section aria-label="Policy">
        <h2 id="allowlist-title">Policy</h2>
        <ErrorMessage>Every tool is blocked, because the guard {problem}.</ErrorMessage>
        <div>
          <button type="button" className="button" onClick={() => change(DEFAULT_POLICY)}>
            Replace it with the defaults
          </button>
        </div>
      </section>
    )
  }
  return (
    <>
      <section aria-labelledby="allowlist-title">
        <h2 id="allowlist-title">Tool allowlist</h2>
        <p>
          Limit which tools guarded agents may call. Start with “Watch only” to see what a list
          would block. A project’s list replaces the global one.
        </p>
        <ul className="card" aria-label="Allowlists">
          {[{ ...policy.allowlist, folder: null }, ...policy.projects].map((list) => (
            <ListRow
              key={list.folder}
              list={list}
              onEdit={() => setEdited(list)}
              onRemove={() => remove(list.folder)}
            />
          ))}
        </ul>
        <div>
          <button
            type="button"
            className="button"
            onClick={() => setEdited({ folder: '', mode: 'watch', tools: [] })}
          >
            Add a project’s list…
          </button>
        </div>
        {edited && (
          <AllowlistDialog
            list={edited}
            seenTools={seenTools}
            onSave={saveList}
            onClose={() => setEdited(undefined)}
          />
        )}
      </section>
      <section aria-labelledby="auto-halt-title">
        <h2 id="auto-halt-title">Automatic halt</h2>
        <div className="card">
          <label className="card-row setting">
            <span className="card-text">When the canary token is in a tool’s input</span>
            <input
              type="checkbox"
              checked={policy.haltOnCanary}
              onChange={(event) => change({ haltOnCanary: event.target.checked })}
            />
          </label>
          <label className="card-row setting">
            <span className="card-text">After blocked calls by one agent</span>
            <select
              className="input"
              value={policy.haltAfterBlocked}
              onChange={(event) => change({ haltAfterBlocked: Number(event.target.value) })}
            >
              {[...new Set([...LIMITS, policy.haltAfterBlocked])].map((limit) => (
                <option key={limit} value={limit}>
                  {limit === 0 ? 'Never' : `After ${limit}`}
                </option>
              ))}
            </select>
          </label>
        </div>
      </section>
    </>
  )
}
