import type { StepFilter, StepKind } from '#shared/features/sessions/api'

export const KIND_FILTERS: { value: string; label: string; kinds: StepKind[] }[] = [
  { value: 'all', label: 'All', kinds: [] },
  { value: 'problems', label: 'Problems', kinds: ['problems', 'events', 'actions'] },
  { value: 'writes', label: 'Changes', kinds: ['writes'] },
  { value: 'network', label: 'Network', kinds: ['network'] },
  { value: 'prompts', label: 'Prompts', kinds: ['prompts'] },
]

export const kindFilter = (value: string | null) =>
  KIND_FILTERS.find((filter) => filter.value === value) ?? KIND_FILTERS[0]!

export const filterOf = (text: string, kind: string | null): StepFilter => ({
  text,
  kinds: kindFilter(kind).kinds,
})
