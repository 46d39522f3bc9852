import { AGENT_NAMES } from '#shared/agents/kinds'
import { FLAG_WORDS, type InventoryItem } from '#shared/features/inventory/api'
import { capitalised } from '#shared/util/capitalised'
import { lastPathPart } from '#shared/util/paths'
import { printable } from '#shared/util/printable'
import { ErrorMessage } from '../../ui/Placeholder'
import { shortTime, timeAgo } from '../../ui/time'

export function ItemRow({ item }: { item: InventoryItem }) {
  const { agent, project, plugin, name, what, file, appearedAt, lastUsedAt, flags } = item
  const origin = [
    AGENT_NAMES[agent],
    project === null ? 'everywhere' : `in ${lastPathPart(project)}`,
    plugin && `from the plugin ${plugin}`,
  ]
  return (
    <li className="card-row">
      <div className="card-text">
        <div className="row">
          <h3 className="clip">{printable(name)}</h3>
          <span className="small faint clip">{printable(origin.filter(Boolean).join(' · '))}</span>
        </div>
        {what && (
          <p className="clip" title={printable(what)}>
            {printable(capitalised(what))}
          </p>
        )}
        <code className="small faint clip" title={printable(file)}>
          {printable(file)}
        </code>
        {flags.map(({ type, text }, at) => (
          <ErrorMessage key={at}>
            <strong>{FLAG_WORDS[type]}.</strong> {printable(text)}
          </ErrorMessage>
        ))}
      </div>
      <div className="source-figures small faint">
        <span>{lastUsedAt === null ? 'No use seen' : `Used ${timeAgo(lastUsedAt)}`}</span>
        <span>Added {shortTime(appearedAt)} or earlier</span>
      </div>
    </li>
  )
}
