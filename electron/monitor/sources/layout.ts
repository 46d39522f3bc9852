import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { codeOf } from '#shared/text/errors'
import { isSkippedFolder, MAX_DEPTH, walkFolder, type Listing } from './folder-walk'
import { generationsOf, isEditorBackup, rotationOf } from './rotation'
import type { Source } from './source-list'

/** Where a source's logs are, and which part of the file system hints at changes to them. */
export interface Layout {
  name: 'file' | 'folder' | 'runs'
  list(): Listing
  watchRoot: string
  watchDepth: number
  concerns(path: string): boolean
}

function fileLayout(live: string): Layout {
  const folder = dirname(live)
  return {
    name: 'file',
    list: () => ({ files: [...generationsOf(live), live], problem: null }),
    watchRoot: folder,
    watchDepth: 1,
    concerns: (path) =>
      [folder, live].includes(path) ||
      rotationOf(path)?.live === live ||
      (path === join(folder, 'archive') && basename(live) === 'leaks.jsonl'),
  }
}

function runsLayout(base: string): Layout {
  const logOf = (run: string) => join(base, run, 'security', 'findings.jsonl')
  return {
    name: 'runs',
    list: () => ({
      files: ['.', ...readdirSync(base)].map(logOf).filter(existsSync),
      problem: null,
    }),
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
      const { files, problem } = walkFolder(root)
      return { files: files.filter((path) => !isEditorBackup(path)), problem }
    },
    watchRoot: root,
    watchDepth: MAX_DEPTH,
    concerns: (path) => !relative(root, path).split(sep).some(isSkippedFolder),
  }
}

/** A path that does not exist yet is treated as a file until it turns out to be a folder. */
export function layoutOf({ path, holdsRuns }: Source): { layout: Layout; exists: boolean } {
  try {
    const isFolder = statSync(path).isDirectory()
    return {
      layout: (!isFolder ? fileLayout : holdsRuns ? runsLayout : folderLayout)(path),
      exists: true,
    }
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR') throw error
    return { layout: fileLayout(path), exists: false }
  }
}

export function belongsTo(file: string, source: string): boolean {
  return file === source || file.startsWith(join(source, sep)) || rotationOf(file)?.live === source
}
