import { create } from 'zustand'
import { persist } from 'zustand/middleware'

/** In a window this short, the charts would leave the feed hardly a row. */
const SHORT_WINDOW = matchMedia('(max-height: 679px)')

const useChoice = create<{ isFolded: boolean | null }>()(
  persist((): { isFolded: boolean | null } => ({ isFolded: null }), { name: 'charts' }),
)
const useIsShort = create(() => SHORT_WINDOW.matches)
SHORT_WINDOW.addEventListener('change', ({ matches }) => useIsShort.setState(matches, true))

export function useChartsFolded(): boolean {
  const isShort = useIsShort()
  return useChoice(({ isFolded }) => isFolded) ?? isShort
}

export const toggleCharts = () =>
  void useChoice.setState(({ isFolded }) => ({ isFolded: !(isFolded ?? SHORT_WINDOW.matches) }))
