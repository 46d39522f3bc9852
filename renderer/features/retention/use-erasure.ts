import { useEffect, useRef } from 'react'
import type { Status } from '#shared/features/status/api'
import { call } from '../../api/client'
import { resetScreens } from '../../ui/address-bar'
import { attempt } from '../../ui/Toast'

async function dismissResults(): Promise<void> {
  for (const { id, state } of await call('jobs.list', {}))
    if (state !== 'running') await call('jobs.dismiss', { id })
}

/** Banners and filters name what was erased, so they go with it, from wherever it was erased. */
export function useErasure(status: Status | undefined): void {
  const erasureId = status?.erasureId
  const known = useRef(erasureId)
  useEffect(() => {
    if (erasureId === undefined) return
    const isNew = known.current !== undefined && known.current !== erasureId
    known.current = erasureId
    if (!isNew) return
    resetScreens('settings')
    attempt('clear the banners', dismissResults)
  }, [erasureId])
}
