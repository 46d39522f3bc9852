import { ExportButton } from './ExportButton'
import { VerifyButton } from './VerifyButton'

export function HistoryScreen() {
  return (
    <div className="screen-bar">
      <h1>History</h1>
      <VerifyButton />
      <ExportButton filter={{}} count={1} />
    </div>
  )
}
