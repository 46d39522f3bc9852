import { readdirSync } from 'node:fs'
import { codeOf } from '#shared/util/errors'
import { isMissing } from './regular-file'

export function namesIn(folder: string): string[] {
  try {
    return isMissing(folder) ? [] : readdirSync(folder)
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return []
    throw error
  }
}
