import { join } from 'node:path'

/** This file and every bundle lie two folders below the root. */
const root = join(typeof __dirname === 'string' ? __dirname : import.meta.dirname, '..', '..')

export const APP_FILES = {
  root,
  guard: join(root, 'out', 'guard', 'guard.cjs'),
  monitor: join(root, 'out', 'node', 'monitor.cjs'),
  parser: join(root, 'out', 'node', 'parser.cjs'),
  replay: join(root, 'out', 'node', 'replay.cjs'),
  preload: join(root, 'out', 'preload', 'index.cjs'),
  renderer: join(root, 'out', 'renderer'),
  resources: join(root, 'resources'),
}
