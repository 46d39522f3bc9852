import type { LeakClass } from '../../formats/leak-types'
import type { Libraries } from '../libraries'
import type { Found } from '../model'

export interface CustomRule {
  name: string
  class: LeakClass
}

export function findCustom(_text: string, _rules: CustomRule[], _libraries: Libraries): Found[] {
  return []
}
