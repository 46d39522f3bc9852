type Fact = [label: string, value: string | null, isCode?: boolean]

/** Facts without a value are left out. */
export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl className="facts">
      {facts.map(
        ([label, value, isCode]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{isCode ? <code>{value}</code> : value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}
