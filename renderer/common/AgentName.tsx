/** When space runs out the tool gives way first, since the project and id tell agents apart. */
export function AgentName({ name }: { name: string }) {
  const [tool, ...rest] = name.split(/(?= · )/)
  const id = rest.pop()
  return (
    <span className="agent-name" title={name}>
      <span className="agent-tool">{tool}</span>
      <span className="agent-place">{rest.join('')}</span>
      <span>{id}</span>
    </span>
  )
}
