/** The id at the end is never cut off. `isBrief` drops the tool where a project names the agent. */
export function AgentName({ name, isBrief }: { name: string; isBrief?: boolean }) {
  const parts = name.split(' · ')
  const id = parts.length > 1 ? ` · ${parts.pop()}` : ''
  return (
    <span className="agent-name" title={name}>
      <span className="clip">{parts.slice(isBrief && parts.length > 1 ? 1 : 0).join(' · ')}</span>
      {id}
    </span>
  )
}
