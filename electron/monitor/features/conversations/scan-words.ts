import { plural } from '#shared/util/plural'
import type { ScanSummary } from './scan'

export function scanInWords(summary: ScanSummary): string {
  const { folder, conversations, scanned, found, credentials, isCancelled } = summary
  if (conversations === 0) return `The agents have no saved conversations in ${folder}.`
  if (scanned === 0 && !isCancelled) return 'No conversation has changed since the last scan.'
  const among = credentials > 0 ? `, with ${plural(credentials, 'credential')} to rotate` : ''
  const what = found > 0 ? `${plural(found, 'new leak')}${among}` : 'no new leaks'
  const rest = isCancelled ? ' The next scan goes on from there.' : ''
  return `Scanned ${plural(scanned, 'conversation')} and found ${what}.${rest}`
}
