import type { SilenceTarget } from '#shared/features/leaks/api'
import { call } from '../../api/client'
import { toast } from '../../ui/Toast'

export async function silence(target: SilenceTarget): Promise<void> {
  const {
    silence: { scope, key, label },
    actionId,
  } = await call('leaks.silence', target)
  toast({
    text: `Silenced ${label}`,
    async undo() {
      await call('leaks.unsilence', { scope, key })
      if (actionId !== null) await call('events.undoAcknowledge', { actionId })
    },
  })
}
