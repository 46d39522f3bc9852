import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { statsOf } from './log-file'
import { isSkippedFolder, walkFolder, type Listing } from './folder-walk'
import { generationsOf, isEditorBackup, rotationOf } from './rotation'
import type { Source } from './source-list'

/** Where a source's logs are, and which part of the file system hints at changes to them. */
export interface Layout {
  name: 'file' | 'folder' | 'runs'
  list(): Listing
  watchRoot: string
  concerns(path: string): boolean
}

function fileLayout(live: string): Layout {
  const folder = dirname(live)
  const folders = basename(live) === 'leaks.jsonl' ? [folder, join(folder, 'archive')] : [folder]
  return {
    name: 'file',
    list: () => ({ files: [...generationsOf(live), live], folders, problem: null }),
    watchRoot: folder,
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
    concerns: (path) => !relative(root, path).split(sep).some(isSkippedFolder),
  }
}

/** A path that does not exist yet is treated as a file until it turns out to be a folder. */
export function layoutOf({ path, holdsRuns }: Source): { layout: Layout; exists: boolean } {
  const stats = statsOf(path)
  const layout = !stats?.isDirectory() ? fileLayout : holdsRuns ? runsLayout : folderLayout
  return { layout: layout(path), exists: stats !== undefined }
}

export function belongsTo(file: string, source: string): boolean {
  return file === source || file.startsWith(join(source, sep)) || rotationOf(file)?.live === source
}
