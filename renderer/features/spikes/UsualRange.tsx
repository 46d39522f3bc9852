import './spikes.css'
import { useMemo } from 'react'
import type { Overview } from '#shared/api/events'
import { MAX_BAND_RULES, type Band } from '#shared/features/spikes/api'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'

const BAND_PAUSE_MS = 3000

/** The usual range for the chart's buckets. Rates are learned by rule, so other filters hide it. */
export function useUsualRange(
  { start, bucketMs, buckets }: Overview,
  rules: string[],
  hasOtherFilters: boolean,
): {
  band?: Band
  isLearning: boolean
} {
  const isHidden = hasOtherFilters || rules.length > MAX_BAND_RULES
  const input = { start, bucketMs, size: buckets.length, rules }
  const { data } = useCustomQuery(
    ['usual range', input, isHidden],
    async () => (isHidden ? null : { input, ...(await call('spikes.band', input)) }),
    { pauseMs: BAND_PAUSE_MS },
  )
  const size = buckets.length
  return useMemo(() => {
    if (!data || isHidden) return { isLearning: false }
    // Until the next answer comes, the last one is right for the buckets that it covers.
    const shift = (start - data.input.start) / bucketMs
    const fits = data.input.bucketMs === bucketMs && data.input.rules.join() === rules.join()
    const band = Array.from({ length: size }, (_, at) => (fits && data.band[at + shift]) || null)
    return { band: band.some(Boolean) ? band : undefined, isLearning: data.isLearning }
  }, [data, isHidden, start, bucketMs, size, rules])
}

export function UsualRangeLegend({ band, isLearning }: ReturnType<typeof useUsualRange>) {
  if (isLearning) {
    return (
      <span
        className="band-key faint small"
        title="Until Perch has seen a day like this one, only a very large burst is a spike."
      >
        Learning the usual rate
      </span>
    )
  }
  if (!band) return null
  return (
    <span className="band-key faint small">
      <span className="band-swatch" aria-hidden />
      Usual range
    </span>
  )
}
