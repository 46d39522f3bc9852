import { create } from 'zustand'
import { readName } from '../../ui/address'
import { keepInAddress } from '../../ui/address-bar'

interface PolicyView {
  /** The scope. Null is all projects. */
  project: string | null
  openClasses: string[]
  /** What is being tried, and where. It is never stored. */
  command: string
  folder: string
}

/** Outlasts the screen, so that a look elsewhere loses nothing that was typed. */
export const usePolicyView = create<PolicyView>(() => ({
  project: null,
  openClasses: [],
  command: '',
  folder: '',
}))

export function chooseScope(project: string | null): void {
  usePolicyView.setState(({ folder }) => ({ project, folder: project ?? folder }))
}

keepInAddress('policy', usePolicyView, {
  write: ({ project }) => ({ project }),
  read: (params) => ({ project: readName(params.get('project')) }),
})
