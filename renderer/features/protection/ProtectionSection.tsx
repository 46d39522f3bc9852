import { GuardList } from './GuardList'

export function ProtectionSection() {
  return (
    <section aria-labelledby="guard-title">
      <h2 id="guard-title">Guard</h2>
      <p>
        The guard is a hook that checks each tool call and can halt the agent. It works while Perch
        is closed, and is only installed when you ask.
      </p>
      <GuardList />
    </section>
  )
}
