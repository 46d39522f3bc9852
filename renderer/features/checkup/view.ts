import { create } from 'zustand'
import { PRESETS, type Preset } from '#shared/guard/risk-policy'
import { oneOf, readName } from '../../ui/address'
import { keepInAddress } from '../../ui/address-bar'

interface CheckupView {
  /** Null for the user's policy, or for `standard` until one is chosen. */
  preset: Preset | null
  /** The id of the open row. */
  finding: string | null
}

export const useCheckupView = create<CheckupView>(() => ({ preset: null, finding: null }))

keepInAddress('checkup', useCheckupView, {
  write: ({ preset, finding }) => ({ preset, finding }),
  read: (params) => ({
    preset: oneOf(params.get('preset'), PRESETS),
    finding: readName(params.get('finding')),
  }),
})

export const previewPreset = (preset: Preset | null) => useCheckupView.setState({ preset })
export const openFinding = (finding: string | null) => useCheckupView.setState({ finding })
