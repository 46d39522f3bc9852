import type { Libraries } from '../libraries'
import type { Examples, Found } from '../model'

export const PERSONAL_RULES: { type: string; examples: Examples }[] = []

export function findPersonal(_text: string, _libraries: Libraries): Found[] {
  return []
}
