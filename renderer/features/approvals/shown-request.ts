import { create } from 'zustand'
import { readName } from '../../ui/address'
import { keepInAddress } from '../../ui/address-bar'

/** The request that the inbox shows. It stays while others come and go. */
export const useShownRequest = create<{ id: string | null }>(() => ({ id: null }))

export function showRequest(id: string | null): void {
  useShownRequest.setState({ id })
}

keepInAddress('approvals', useShownRequest, {
  write: ({ id }) => ({ request: id }),
  read: (params) => ({ id: readName(params.get('request')) }),
  // The inbox moves on by itself as requests are answered.
  typed: ['request'],
})
