import { Hand, Inbox } from 'lucide-react'
import { formatCount } from '#shared/util/plural'
import { showScreen, useNavigation } from '../../ui/navigation'
import { useRequests } from './requests'

export const useApprovalCount = () => useRequests().data?.length ?? 0

/** It always has its place in the sidebar, so that nothing moves when a request arrives. */
export function ApprovalsCount() {
  const { data } = useRequests()
  const isOpen = useNavigation(({ screen }) => screen === 'approvals')
  const Icon = data?.length ? Hand : Inbox
  return (
    <button
      type="button"
      className="approvals-count"
      data-severity={data?.length ? 'medium' : undefined}
      aria-current={isOpen ? 'page' : undefined}
      onClick={() => showScreen('approvals')}
    >
      <Icon aria-hidden />
      <span aria-live="polite">
        {data
          ? `${data.length > 0 ? formatCount(data.length) : 'Nothing'} to approve`
          : 'Approvals'}
      </span>
    </button>
  )
}
