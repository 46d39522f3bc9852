import { join } from 'node:path'

/** Every bundle is built into a folder directly under `out/`. */
const root = join(__dirname, '..', '..')

export const APP_FILES = {
  root,
  monitor: join(root, 'out', 'node', 'monitor.cjs'),
  preload: join(root, 'out', 'preload', 'index.cjs'),
  renderer: join(root, 'out', 'renderer'),
  resources: join(root, 'resources'),
}
