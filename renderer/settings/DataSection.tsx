import type { Status } from '#shared/api/contract'
import { plural } from '#shared/text/plural'

export function DataSection({ status }: { status: Status }) {
  return (
    <section aria-labelledby="data-title">
      <h2 id="data-title">Data</h2>
      <p>
        Perch {status.version} keeps {plural(status.events, 'event')} in{' '}
        <code>{status.dataFolder}</code>. Nothing leaves this machine.
      </p>
    </section>
  )
}
