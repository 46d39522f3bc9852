import type { EventIndex } from './event-index'

/** The path behind each number of the `file` column. */
export function filePaths({ store }: EventIndex): string[] {
  const paths = ['']
  for (const { id, path } of store.sql.rows<{ id: number; path: string }>(
    'SELECT id, path FROM files',
  ))
    paths[id] = path
  return Array.from(paths, (path) => path ?? '')
}
