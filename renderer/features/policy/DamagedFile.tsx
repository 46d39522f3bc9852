import { TriangleAlert } from 'lucide-react'
import { useState } from 'react'
import { FormDialog } from '../../ui/Dialog'
import { Notice } from './Notice'
import { save } from './save'

interface Props {
  problem: string
  /** What the file holds. */
  loss: string
  onReplace: () => Promise<unknown>
}

export function DamagedFile({ problem, loss, onReplace }: Props) {
  const [isAsking, setAsking] = useState(false)
  return (
    <section>
      <Notice
        icon={TriangleAlert}
        severity="critical"
        title="A damaged policy file blocks every call"
        action={
          <button type="button" className="button" onClick={() => setAsking(true)}>
            Replace it with the defaults…
          </button>
        }
      >
        <p>The guard {problem}. Correct the file in an editor, or replace it.</p>
      </Notice>
      {isAsking && (
        <FormDialog
          title="Replace the damaged file?"
          submitLabel="Replace"
          onSubmit={() => save(onReplace)}
          onClose={() => setAsking(false)}
        >
          <p>Agents can then work again, but {loss} are lost.</p>
        </FormDialog>
      )}
    </section>
  )
}
