import type { Silence } from '#shared/detection/leaks/settings'
import type { SilenceTarget } from '#shared/features/leaks/api'
import { plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { toast } from '../../ui/Toast'

export async function unsilence({ scope, key, label }: Silence): Promise<void> {
  const { reopened } = await call('leaks.undoSilence', { scope, key })
  const alerts = reopened > 0 ? `, and reopened ${plural(reopened, 'alert')}` : ''
  toast({ text: `Stopped silencing ${label}${alerts}` })
}

export async function silence(target: SilenceTarget): Promise<void> {
  const { silence: added } = await call('leaks.silence', target)
  toast({ text: `Silenced ${added.label}`, undo: () => unsilence(added) })
}
