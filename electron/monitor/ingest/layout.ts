import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { statsOf } from './log-file'
import { isSkippedFolder, MAX_DEPTH, walkFolder, type Listing } from './folder-walk'
import { generationsOf, isEditorBackup, rotationOf } from './rotation'
import type { Source } from './source-list'
import type { WatchScope } from '#electron/platform/directory-watcher'

/** Where a source's logs are, and which part of the file system tells of changes to them. */
export interface Layout {
  name: 'file' | 'folder' | 'runs'
  list(): Listing
  watchRoot: string
  watchDepth: number
  concerns(path: string): boolean
}

function fileLayout(live: string): Layout {
  const folder = dirname(live)
  const folders = basename(live) === 'leaks.jsonl' ? [folder, join(folder, 'archive')] : [folder]
  return {
    name: 'file',
    list: () => ({ files: [...generationsOf(live), live], folders, problem: null }),
    watchRoot: folder,
    watchDepth: 1,
    concerns: (path) => path === live || folders.includes(path) || rotationOf(path)?.live === live,
  }
}

function runsLayout(base: string): Layout {
  return {
    name: 'runs',
    list() {
      const entries = readdirSync(base, { withFileTypes: true }).filter((entry) => !entry.isFile())
      const runs = [base, ...entries.map(({ name }) => join(base, name))]
      const logFolders = runs.map((run) => join(run, 'security')).filter(existsSync)
      return {
        files: logFolders.map((folder) => join(folder, 'findings.jsonl')).filter(existsSync),
        folders: [...runs, ...logFolders],
        problem: null,
      }
    },
    watchRoot: base,
    watchDepth: 2,
    concerns(path) {
      const [run, inRun] = relative(base, path).split(sep)
      return run === 'security' || inRun === undefined || inRun === 'security'
    },
  }
}

function folderLayout(root: string): Layout {
  return {
    name: 'folder',
    list() {
      const listing = walkFolder(root)
      return { ...listing, files: listing.files.filter((path) => !isEditorBackup(path)) }
    },
    watchRoot: root,
    watchDepth: MAX_DEPTH,
    concerns: (path) => !relative(root, path).split(sep).some(isSkippedFolder),
  }
}

/** A path that does not exist yet is treated as a file until it turns out to be a folder. */
export function layoutOf({ path, holdsRuns }: Source): { layout: Layout; exists: boolean } {
  const stats = statsOf(path)
  const layout = !stats?.isDirectory() ? fileLayout : holdsRuns ? runsLayout : folderLayout
  return { layout: layout(path), exists: stats !== undefined }
}

/** What to ask for notifications about. Nothing, while the source's folder is missing. */
export function watchScopeOf(layout: Layout, { folders, isCut }: Listing): WatchScope {
  const { name, watchRoot, watchDepth } = layout
  const stats = statsOf(watchRoot)
  // The watcher stops where the listing did.
  const listed = isCut ? new Set([dirname(watchRoot), ...folders]) : null
  return {
    roots: stats ? [watchRoot] : [],
    depth: watchDepth,
    followsLinks: name !== 'folder',
    includes: (path) => layout.concerns(path) && (listed?.has(dirname(path)) ?? true),
    version: `${name} ${stats?.ino} ${isCut}`,
  }
}

export function belongsTo(file: string, source: string): boolean {
  return file === source || file.startsWith(join(source, sep)) || rotationOf(file)?.live === source
}
