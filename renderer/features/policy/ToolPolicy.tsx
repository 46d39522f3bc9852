import { Trash2 } from 'lucide-react'
import { useState } from 'react'
import type { ListWarning, SeenTool } from '#shared/features/policy/api'
import type { Policy } from '#shared/guard/policy'
import { call } from '../../api/client'
import { IconButton } from '../../ui/IconButton'
import { attempt, toast } from '../../ui/Toast'
import { AllowlistDialog, MODES, type FolderList } from './AllowlistDialog'
import { save } from './save'
import { ErrorMessage } from '../../ui/Placeholder'

const LIMITS = [0, 1, 3, 5, 10, 25]

function ListRow({
  list,
  warnings,
  onEdit,
  onRemove,
}: {
  list: FolderList
  warnings: ListWarning[]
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
        {warnings.map(({ text }) => (
          <ErrorMessage key={text}>{text}</ErrorMessage>
        ))}
      </div>
      {list.folder !== null && (
        <IconButton icon={Trash2} label={`Remove the list of ${name}`} onClick={onRemove} />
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

interface Props {
  policy: Policy
  seenTools: SeenTool[]
  warnings: ListWarning[]
  /** The scope of the screen, which a new list starts with. */
  project: string | null
}

export function ToolPolicy({ policy, seenTools, warnings, project: scope }: Props) {
  const savePolicy = (wanted: Policy, base = policy) =>
    save(() => call('policy.set', { policy: wanted, base }))
  const [edited, setEdited] = useState<FolderList>()
  const change = (part: Partial<Policy>) =>
    attempt('save the policy', () => savePolicy({ ...policy, ...part }))
  const without = (folder: string | null | undefined) =>
    policy.projects.filter((project) => project.folder !== folder)

  const newFolder = policy.projects.some(({ folder }) => folder === scope) ? '' : (scope ?? '')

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
      await savePolicy({ ...latest, projects: [...others, ...removed] }, latest)
    }
    attempt('save the policy', async () => {
      await savePolicy({ ...policy, projects: without(folder) })
      toast({ text: 'That project now follows the global list.', undo })
    })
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
              warnings={warnings.filter(({ folder }) => folder === list.folder)}
              onEdit={() => setEdited(list)}
              onRemove={() => remove(list.folder)}
            />
          ))}
        </ul>
        <div>
          <button
            type="button"
            className="button"
            onClick={() => setEdited({ folder: newFolder, mode: 'watch', tools: [] })}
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
        <p>Halt an agent without waiting for you. This holds in all projects.</p>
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
