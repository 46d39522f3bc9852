import { create } from 'zustand'

/** The request that the inbox shows. It stays while others come and go. */
export const useShownRequest = create<{ id: string | null }>(() => ({ id: null }))

export function showRequest(id: string | null): void {
  useShownRequest.setState({ id })
}
