import { parse as parseToml } from 'smol-toml'
import { valueAt } from './json-edit'
import { orEmpty } from './settings-file'

export const isToml = (path: string) => path.endsWith('.toml')

/** Apart from settings-file.ts, so that the guard does not load a TOML parser. */
export function parseSettings(path: string, text: string): unknown {
  return isToml(path) ? parseToml(text) : valueAt(orEmpty(text), [])
}
