import { readFileSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { ignoreErrors } from '../platform/errors'

function readHead(dotGit: string): string | null {
  const isWorktree = statSync(dotGit).isFile()
  const gitFolder = isWorktree
    ? resolve(dirname(dotGit), readFileSync(dotGit, 'utf8').replace('gitdir:', '').trim())
    : dotGit
  const headFile = join(gitFolder, 'HEAD')
  if (!statSync(headFile).isFile()) return null
  const head = readFileSync(headFile, 'utf8').trim()
  return (
    /^ref: refs\/heads\/(.{1,200})/.exec(head)?.[1] ??
    (isWorktree ? basename(gitFolder) : (/^[0-9a-f]{7}/.exec(head)?.[0] ?? null))
  )
}

/** The branch, else the worktree or commit. Read from files, since starting git is slow. */
export function findBranch(folder: string): string | null {
  const branch = ignoreErrors(() => readHead(join(folder, '.git')))
  if (branch !== undefined) return branch
  return dirname(folder) === folder ? null : findBranch(dirname(folder))
}
