import { linkSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Fingerprint } from '#shared/detection/leaks/record'
import {
  DEFAULT_LEAK_SETTINGS,
  readLeakSettings,
  type LeakSettings,
} from '#shared/detection/leaks/settings'
import { builtin } from '../platform/builtin'
import { makeDataFolder } from '../platform/places'
import { readRegularFile } from '../platform/regular-file'
import { ignoreErrors, logErrors } from '../platform/errors'
import { loadChecked } from './policy-file'

export const leakSettingsPath = (home: string) => join(home, 'leaks.json')

export function loadLeakSettings(home: string): LeakSettings {
  return loadChecked(leakSettingsPath(home), readLeakSettings, DEFAULT_LEAK_SETTINGS)
}

/** Linked into place, so that hooks which run at once all get the same, whole key. */
function makeKey(home: string, path: string): Buffer {
  const temporary = `${path}.${process.pid}.tmp`
  makeDataFolder(home)
  try {
    writeFileSync(temporary, builtin('crypto').randomBytes(32), { mode: 0o600 })
    ignoreErrors(() => linkSync(temporary, path))
  } finally {
    rmSync(temporary, { force: true })
  }
  return readRegularFile(path)
}

/** Keyed for this data folder, so that an exported fingerprint confirms no guess. Without a key there is none. */
export function fingerprinter(home: string, { mayMakeKey = true } = {}): Fingerprint {
  const path = join(home, 'fingerprint.key')
  let key: Buffer | undefined
  return (value) => {
    key ??=
      logErrors('read the fingerprint key', () => readRegularFile(path)) ??
      (mayMakeKey ? logErrors('make the fingerprint key', () => makeKey(home, path)) : undefined)
    return key?.length
      ? builtin('crypto').createHmac('sha256', key).update(value).digest('hex').slice(0, 16)
      : undefined
  }
}
